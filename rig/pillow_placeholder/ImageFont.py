class load_default:
    def __init__(self, size):
        self._size = size

    def getlength(self, text):
        return 0.56 * self._size * len(text)

    def getmask(self, letter):
        return letter.encode()


def truetype(*_args):
    raise OSError("There are no fonts here.")
