"""What a screen reader is told."""

import pytest

from minesweeper.host.protocol import Activated, Focused
from tests.player import Player


@pytest.fixture
def player():
    player = Player()
    player.set_up("*1### 11### ###*# ####* *##*#")
    return player


def hear(player, *news):
    """All that is said in answer to keys, or to the ids and places that are activated."""
    player.host.said.clear()
    for each in news:
        if isinstance(each, Activated | Focused):
            player.host.send(each)
            player.settle()
        else:
            player.keys(each)
    return "\n".join(player.host.said)


def name_of(player, column, row):
    grid = player.screen.description().grid
    return grid.names[grid.rows[row - grid.first[1]][column - grid.first[0]]]


def test_a_move_says_what_it_did(player):
    assert hear(player, Focused((0, 0)), "x") == "Flagged. Mines left: 4."
    assert hear(player, Activated((1, 1))) == "Opened 12 squares."
    assert hear(player, Activated((4, 2))) == "Opened: 2."
    assert hear(player, Focused((0, 0)), "x") == "Unmarked. Mines left: 5."
    assert hear(player, "f") == "Flag mode"


def test_a_move_by_mouse_is_told_too(player):
    player.click((4, 2))
    assert player.host.said[-1] == "Opened: 2."


def test_keys_tell_the_mines_left_the_time_and_a_squares_neighbours(player):
    player.wait(12)
    assert hear(player, "t") == "Mines left: 5.\nTime · 12 seconds"
    assert hear(player, Focused((1, 0)), "a") == (
        "Right: covered. Down right: covered. Down: 1. Down left: 1. Left: covered."
    )


def test_a_hint_and_a_verdict_name_their_squares_and_odds_are_in_each_squares_name(player):
    assert "Ringed: row 1, column 2; row 2, column 2." in hear(player, "h", Activated("show"), "h")
    hear(player, "p")
    assert name_of(player, 0, 2).startswith("covered, 0% risk")
    said = hear(player, Activated((0, 0)))
    assert said.startswith("exploded mine, row 1, column 1\nYou lost.\nYou could have found that mine")
    assert name_of(player, 0, 0) == "exploded mine"
    assert "Ringed: row " in hear(player, Activated("proof-on"))


def test_places_are_those_on_the_screen_when_a_board_is_turned():
    player = Player("expert", size=(390, 844), touch=True)
    hear(player, Activated((2, 20)))
    grid = player.screen.description().grid
    assert grid.shape == (16, 30)
    assert name_of(player, 2, 20) == "blank"


def test_help_reads_out_its_keys_and_a_stepper_its_value(player):
    assert "the squares around" in hear(player, "f1")
    hear(player, "escape", "m", Activated("custom"))
    assert "21" in hear(player, Activated("width-more"))


def test_a_paused_board_is_not_described(player):
    assert "Paused" in hear(player, "escape")
    assert player.screen.description().grid is None


def test_on_every_screen_there_is_a_title_and_each_control_is_described_by_name():
    player = Player(size=(390, 844), touch=True, seed=3)
    for stop in player.tour():
        elements = player.screen.description().elements
        ids = [element.id for element in elements]
        assert ids[0] == "title", stop
        assert len(set(ids)) == len(ids), stop
        assert {control.id for control in player.controls} <= {each.id for each in elements if each.name}, (
            stop
        )


def test_no_press_is_met_with_silence(player):
    assert hear(player, Activated((1, 1))) == "Nothing changed."
    assert "Odds are on." in hear(player, "p", Activated("show"))
    assert hear(player, "p") == "Odds are off."
    player.keys("escape")
    assert hear(player, Activated("paused")).startswith("Mines left: 5.")
    assert "some points and a life" in hear(player, "m", Activated("rush"))


@pytest.mark.parametrize("keys", [["tab"] * 6, ["tab", "n"]], ids=" ".join)
def test_tab_past_the_last_button_or_a_key_for_the_board_takes_the_focus_there(player, keys):
    player.keys(*keys[:-1])
    assert any(element.focused for element in player.screen.description().elements)
    player.keys(keys[-1])
    assert not any(element.focused for element in player.screen.description().elements)


def test_home_and_end_go_to_the_ends_of_the_row(player):
    for key, place in (("home", (0, 3)), ("end", (4, 3))):
        hear(player, Focused((2, 3)), key)
        assert player.screen.description().grid.cursor == place


def test_enter_goes_on_through_a_proof_and_a_replay_names_each_moves_square(player):
    hear(player, Activated((0, 0)), Focused("proof-on"), "return")
    assert "(2 of 2)" in hear(player, "return")
    hear(player, "w")
    assert hear(player, "right").startswith("1, row 1, column 2")
    assert "Enter" not in player.screen.description().grid.name


def test_a_lesson_tells_how_to_flag_without_a_pointer_and_when_the_mode_goes_back():
    player = Player()
    assert "To flag, press X" in hear(player, "m", Activated("lessons"), Activated("flags"))
    assert "Dig mode" in hear(player, "f", Activated((1, 1)))


def test_a_number_that_can_be_typed_has_its_fields_name(player):
    player.press("menu", "custom")
    assert player.control("width").name == "Width"
    assert player.control("width").value == "20"


@pytest.mark.parametrize(("by_pointer", "waits"), [(True, True), (False, False)])
def test_only_after_a_pointers_press_does_describing_wait_for_an_animation_to_end(player, by_pointer, waits):
    described = []
    player.host.describe = lambda description, is_new_screen: described.append(description())
    if by_pointer:
        player.click((0, 0))
    else:
        hear(player, Activated((0, 0)))
    described.clear()
    for _ in range(4):  # while the board shakes
        player.host.seconds += 0.05
        player.app.run_pass()
    assert bool(described) != waits
    player.wait(2)
    assert "exploded mine" in described[-1].grid.names.values()


def said_after(player, act):
    player.host.said.clear()
    act()
    return " ".join(player.host.said)


def test_the_edge_undo_and_the_way_out_of_a_pause_are_said():
    player = Player()
    player.click((4, 0))
    player.keys("up")
    assert "Top edge." in said_after(player, lambda: player.keys("up"))
    assert "edge" not in said_after(player, lambda: player.keys("down"))
    assert "Press Esc" in said_after(player, lambda: player.keys("escape"))
    assert "Undo" in said_after(player, lambda: player.keys("f2"))


def test_the_last_thing_said_of_a_loss_has_both_the_mine_and_the_verdict():
    player = Player()
    player.lose()
    assert player.host.said[-1].count("exploded mine, row") == 1
    assert "You lost." in player.host.said[-1]


def test_rush_says_its_bonus_its_low_time_its_restart_and_its_end():
    player = Player(rush=True)
    player.hit_rush_mine()
    assert "A new run." in said_after(player, lambda: player.keys("f2"))
    assert "more seconds" in said_after(player, player.clear_rush_board)
    player.wait(player.screen.timer_seconds() - 11.5)
    player.wait(0.1)
    assert "10 seconds left." in said_after(player, lambda: player.wait(2))
    assert "Time is up." in said_after(player, lambda: player.wait(20))


@pytest.mark.parametrize("way", ["", "menu rush", "menu lessons flags", "menu lessons drills single"])
def test_f1_opens_help_on_every_board(way):
    player = Player()
    player.press(*way.split())
    player.keys("f1")
    assert "Rules and controls" in player.words()


def test_a_correction_names_the_key_to_a_player_who_uses_keys():
    player = Player()
    player.choose(dig_key="d")
    player.press("menu", "lessons", "numbers")
    player.screen.input.cursor.put((1, 1))
    player.keys("x")
    assert "press D." in player.words()


def test_lessons_that_are_done_choices_languages_and_dialogs_are_named():
    def elements():
        return {element.id: element for element in player.screen.description().elements}

    player = Player()
    player.app.profile.finish_lesson("flags")
    player.press("menu", "lessons")
    assert (elements()["flags"].value, elements()["numbers"].value) == ("Done", "")
    player.press("back", "settings")
    assert [element.group for element in elements().values() if element.name == "Auto"] == ["Theme", "Motion"]
    player.press("language")
    assert (elements()["language-de"].language, elements()["language-auto"].language) == ("de", "")
    assert not player.screen.description().is_dialog
    player.press("back", "back", "custom", "mines")
    assert player.screen.description().is_dialog
