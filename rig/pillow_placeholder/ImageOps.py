def exif_transpose(image):
    return image


def expand(image, *_args):
    return image
