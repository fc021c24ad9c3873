"""Made-up screenshots that are hard to read: each is read exactly, or its mistakes are in doubt."""

import pytest
from made_up_looks import screenshot
from prove_reader import outcome

EXACT = {
    "a lone high digit": [8, 200_667, 301_177],
    "the page as cover": [40_019, 203_681, 302_010, 306_854, 307_270, 308_794],
    "a lattice that lies to one side": [202_222, 303_178, 306_329, 308_299, 309_188, 309_508],
    "a lattice that drifts": [300_203, 301_121, 303_996, 305_375, 305_636, 307_594, 308_283, 311_863],
    "few lines to go by": [202_633, 301_181, 304_767, 307_543, 308_751, 309_513, 310_453, 324_178, 326_429],
    "blanks as cover": [307_417],
}
IN_DOUBT = {
    "figures that pass for others": [
        *(200_104, 200_406, 300_191, 300_458, 303_008, 306_302, 306_369, 307_406, 307_928),
        *(308_317, 308_581, 308_717, 309_267, 311_036, 311_705, 311_761, 320_190, 320_965),
    ],
    "faint flags": [200_248, 200_352, 200_559, 200_914, 201_024, 300_536, 300_688, 300_752, 300_817],
    "a line too many or too few": [
        *(200_164, 200_953, 201_137, 300_106, 300_623, 301_985, 304_301, 304_672, 305_455),
        *(305_948, 308_713, 310_822, 311_417, 321_551, 321_842, 322_260, 322_838, 323_283),
    ],
    "no good lattice": [201_084, 329_983],
}


def cases(seeds_by_trouble):
    return [
        pytest.param(seed, id=f"{trouble} {seed}")
        for trouble, seeds in seeds_by_trouble.items()
        for seed in seeds
    ]


@pytest.mark.parametrize("seed", cases(EXACT))
def test_it_is_read_exactly(seed):
    assert outcome(*screenshot(seed)) == "exact"


@pytest.mark.parametrize("seed", cases(IN_DOUBT))
def test_it_is_read_and_whatever_is_wrong_is_in_doubt(seed):
    assert outcome(*screenshot(seed)) in ("exact", "doubtful")
