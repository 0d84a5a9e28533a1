"""Says why a function fails its check, as far as that can be proved.

evidence.py -> rules.py, each rule alone -> Findings -> ranking.py -> words.py
"""
