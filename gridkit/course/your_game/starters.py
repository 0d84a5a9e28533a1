"""What a step's cell begins with, where that is more than its def line."""



def stack_up(row):
    tiles = []
    for value in row:
        if value != 0:
            if len(tiles) > 0 and tiles[-1] == value:
                tiles[-1] = value * 2
            else:
                tiles.append(value)
    return tiles + [0] * (4 - len(tiles))
