"""Every sentence of the diagnosis. A repair's sentence says where to look, and never the change."""

from gridkit.coach.diagnosis.finding import Finding
from gridkit.coach.plan import Step
from gridkit.language import tr, tr_later

# Where changes of two kinds both mend a function, the kind that is higher in this list is believed.
REPAIRS = {
    "compares": tr_later(
        "`==` only asks whether two things are equal. It takes one `=` to store a value."
    ),
    "not_called": tr_later("This line names `{part}`, but does not call it. A call needs `()`."),
    "gives_none": tr_later(
        "`{name}` changes its list and gives back `None`. Call it on a line of its own."
    ),
    "equals_sign": tr_later(
        "This line stores a new value. To change the old one, the sign goes before the `=`, as in "
        "`+=` or `-=`."
    ),
    "half_a_test": tr_later(
        "Each side of `and` or `or` must be a whole test. A value alone compares nothing."
    ),
    "quoted": tr_later("`{part}` is in quotes, so it is only a piece of text."),
    "missing_f": tr_later(
        "Curly brackets are filled in only if there is an `f` before the quotes."
    ),
    "missing_world": tr_later(
        "`{part}` alone is a variable of this function. It is not the one that your game keeps, "
        "which has a dot in its name."
    ),
    "thrown_away": tr_later(
        "This line works out a value, and then throws it away. Store it with `=`."
    ),
    "goes_on": tr_later("This line also runs when the `if` above it is true. Should it?"),
    "not_returned": tr_later("This line works out a value, but does not `return` it."),
    "too_soon": tr_later(
        "This line is inside the loop, so it can answer before the loop has seen every item. When "
        "do you really know the answer?"
    ),
    # Translators: {word} is `if`, `for` or `while`.
    "indented_too_far": tr_later(
        "This line is indented too far, so it runs as part of the `{word}` above it."
    ),
    "every_turn": tr_later(
        "This line runs again each time around the loop. Should it run only once?"
    ),
    "wrong_bound": tr_later("The test `{part}` is wrong when both sides are equal."),
    "and_or": tr_later("Look at `{part}`. Must both sides be true, or is one enough?"),
    "wrong_operator": tr_later("`{part}` does not work out to the right value."),
    "wrong_test": tr_later("The test `{part}` does not ask the right question."),
    "reversed_test": tr_later("The test `{part}` is the wrong way around."),
    "wrong_sign": tr_later("`{part}` has the wrong sign. Should it be above zero, or below?"),
    "wrong_text": tr_later("The text `{part}` is not the right one here. Text must match exactly."),
    "wrong_function": tr_later("`{part}` does not do the job that is needed here."),
    "swapped": tr_later("`{one}` and `{other}` are in each other's place."),
    "wrong_number": tr_later("The number `{part}` on this line is not the right one."),
    "not_indented": tr_later(
        "This line is not indented far enough to be part of the `{word}` above it."
    ),
    "only_once": tr_later(
        "This line runs only once, before the loop. Should it run each time around?"
    ),
    "wrong_truth": tr_later("This line should not have `{part}`. Think about what it means here."),
    "wrong_name": tr_later("`{part}` is the wrong variable here. Which one do you mean?"),
    "forgets_old_value": tr_later(
        "This line replaces `{name}`. It should build on the value that it had."
    ),
    "keeps_old_value": tr_later("This line builds on the old `{name}`. It should replace it."),
    "backwards": tr_later(
        "This line stores the wrong way around. What is left of the `=` gets the value."
    ),
    "new_list": tr_later(
        "This line gives the name `{name}` to something new. The one that the function was given "
        "stays as it was."
    ),
    "same_list": tr_later(
        "This line gives `{part}` a second name, and makes no copy. A change to one is a change to "
        "both."
    ),
    "changes_while_looping": tr_later(
        "The loop changes `{part}` while it goes through it, so it loses its place."
    ),
    "one_item": tr_later("`{part}` is one item, and this line needs a list that holds it."),
    "needs_range": tr_later(
        "To count, a loop needs `range`. `{part}` does not give the numbers that you use."
    ),
    "needs_len": tr_later("This line needs to know how many items `{part}` has."),
    "needs_abs": tr_later("`{part}` can be below zero. Here, -3 should count the same as 3."),
    "if_for_elif": tr_later(
        "This test is tried even after the `if` above it has done its work. Should only one of the "
        "two happen?"
    ),
    "elif_for_if": tr_later(
        "This test is skipped whenever the one above it is true. Can both be true at once?"
    ),
    "test_order": tr_later(
        "This test and the next are in the wrong order. Which must be asked first?"
    ),
    "if_or_while": tr_later(
        "An `if` runs its lines once at most, and a `while` again and again. Which do you need "
        "here?"
    ),
    "wrong_exit": tr_later(
        "This line leaves in the wrong way. `return` ends the function, `break` ends the loop, and "
        "`continue` goes on to the next item."
    ),
    "wrong_order": tr_later("This line runs too early. Something below it has to happen first."),
    "brackets": tr_later(
        "Python works out `{part}` in another order than you need. Check its brackets."
    ),
    "extra_part": tr_later("The trouble on this line is `{extra}`. Is it needed?"),
    "off_by_one": tr_later("`{part}` is off by one here."),
    "extra_test": tr_later("The trouble is this test. Is it needed?"),
    "extra_line": tr_later("The trouble is this line. Is it needed?"),
    "wrong_value": tr_later("The trouble on this line is `{part}`. What should be there instead?"),
    "half_the_cases": tr_later("The test `{part}` gives the wrong answer in the case below."),
    "wrong_line": tr_later("The trouble is on this line. Work it out by hand for the case below."),
    "needs_test": tr_later("This line also runs when it should not, as in the case below."),
    "missing_return": tr_later(
        "A `return` is missing. What should your function give back in the case below?"
    ),
    "missing_store": tr_later("A line is missing: one that gives `{name}` a new value."),
    "missing_call": tr_later("A line is missing: one that uses `{name}`."),
    "missing_case": tr_later(
        "Your function does not deal with the case below. What is special about it?"
    ),
}
# These are mistakes in any program, so each is believed even where a second fault remains.
HABITS = list(REPAIRS)[: list(REPAIRS).index("missing_world") + 1]
WORDS = REPAIRS | {
    "contrast": tr_later("In the case below, `{part}` is `{got}` where it needs to be `{needed}`."),
    "not_all": tr_later("This is not the only fault."),
    "one_of": tr_later("The trouble is on one of these lines: {lines}."),
    "raised": "",  # the error speaks for itself
    "stuck": tr_later("This loop never ends, because these values never change: {values}."),
    "repeats": tr_later(
        "This loop never ends. Each time around, every variable ends up as it was."
    ),
    "endless": tr_later("This loop never ends in the case below. What should stop it?"),
    "returns_none": tr_later(
        "`{part}` is `None` when this line returns it. Where did it get that value?"
    ),
    "prints": tr_later(
        "`{function}` prints its answer. `print` only shows it to you. Use `return` to hand it to "
        "the game."
    ),
    "no_return": tr_later(
        "`{function}` has no line that returns a value, so it gives back `None`."
    ),
    "no_return_here": tr_later(
        "In the case below, Python gets to no line that returns a value. So `{function}` gives "
        "back `None`."
    ),
    "changes_argument": tr_later(
        "`{function}` changes the `{name}` that it was given. This step needs that left as it is, "
        "so work on a copy."
    ),
    "returns": tr_later(
        "`{function}` returns something, but leaves `world` as it was. Store the result in `world`."
    ),
    "leftover": tr_later(
        "This line uses `{name}` without giving it a value, so it gets an old one from another "
        "cell."
    ),
    "never_changed": tr_later(
        "Your function never changes `world.{name}`, and in the case below it should."
    ),
    "only_a_variable": tr_later(
        "Your function changes a variable called `{name}`, but never `world.{name}`."
    ),
    "unused": tr_later(
        "`{function}` never uses the `{name}` that it is given, and the right result needs it."
    ),
    "no_turn": tr_later(
        "In the case below, `{part}` is empty, so the lines inside the loop on line {number} never "
        "run."
    ),
    "first_turn": tr_later(
        "This loop never goes around a second time, because a line inside always ends it."
    ),
    "syntax": tr_later("Python could not read the cell with `{function}`, so it did not run."),
    "arguments": tr_later("The def line has changed. It must be `{def_line}`"),
    "forbidden": tr_later("This step asks you to do without `{name}`."),
    "by_chance": tr_later(
        "Your function uses random numbers, and so it is right only some of the time."
    ),
}


def say(finding: Finding) -> str:
    """Return a finding's sentences."""
    first = finding.values.get("message") or tr(WORDS[finding.kind], **finding.values)
    return " ".join(filter(None, [first, *map(say, finding.more)]))


def in_general(kind: str, step: Step) -> str:
    """Return a kind's English sentence for the class report, if it needs no learner's code."""
    sentence = "Python stops with an error." if kind == "raised" else WORDS.get(kind, "")
    try:
        return sentence.format(function=step.function_name, def_line=step.call_line)
    except KeyError:
        return ""
