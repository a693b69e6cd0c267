from tests.support.callers import new_player


def test_only_a_superuser_takes_a_player_off_the_lists_and_changes_nothing_else(ann, organizer, admin_as):
    page, root = f"/admin/players/player/{ann.player.pk}/change/", admin_as(new_player("root", is_superuser=True))
    assert admin_as(organizer).post(page, {"off_lists": "on"}).status_code == 403
    assert 'name="off_lists"' in root.get(page).text
    root.post(page, {"off_lists": "on", "is_superuser": "on", "display_name": "Other"})
    ann.player.refresh_from_db()
    assert (ann.player.off_lists, ann.player.is_superuser, ann.player.display_name) == (True, False, "")
    root.post(page, {})
    ann.player.refresh_from_db()
    assert not ann.player.off_lists
