"""The palette, and how light and shade change it."""

Colour = str

PAPER, WHITE, INK = "#faf3e3", "#ffffff", "#2e2b3d"
CORAL, SKY, MINT, ORCHID, GOLD = "#ff7a59", "#4db8ff", "#3ecf9a", "#d98cf0", "#ffc247"
SEATS = (CORAL, SKY, MINT, ORCHID)

RED, ORANGE, PINK, PURPLE, BLUE = "#e5483f", "#f58f32", "#f78fb3", "#8a5cc9", "#3d7fd9"
TEAL, NAVY = "#22a3a0", "#37457a"
GRASS, LIME, LEAF, PINE = "#97d068", "#b5dc5a", "#4aa84f", "#24805a"
SOIL, BARK, WOOD, TIMBER, STRAW = "#a9744a", "#74492f", "#c4874c", "#ebc088", "#ecc35c"
CREAM, BRICK, SAND, PAVING = "#fbe8c4", "#cc6647", "#f4d898", "#e2d5be"
STONE, SLATE, STEEL, ROAD = "#b9b5b8", "#566179", "#c9d3df", "#757a8c"
WATER, FOAM, GLASS, LAMP = "#45b4e6", "#dff6ff", "#8fd6f5", "#ffe58f"
SNOW, ICE, BASALT, SKIN = "#f1f7ff", "#9bd8f7", "#5b4b5e", "#ffd2a6"
SHADOW = "#2a2050"


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first` with `share` of it replaced by `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tone(colour: Colour, light: float) -> Colour:
    """Warmer and lighter above zero, cooler and darker below."""
    return mix(colour, "#fffbe6", light) if light > 0 else mix(colour, "#3b2450", -light)
