def tour_a_season(host, connect):
    host.seasons.create("spring", "Spring", points=[10, 6, 3])
    assert host.seasons.change("spring", best_events=4)["best_events"] == 4
    assert host.seasons.add_organizer("spring", "otto")["organizers"] == ["olga", "otto"]
    host.seasons.remove_organizer("spring", "otto")
    for week in (1, 2):
        host.tournaments.create(f"week-{week}", f"Week {week}", "single_elimination", season="spring")
    host.tournaments.import_roster("week-1", [{"username": "mo"}, {"username": "nia"}])
    host.tournaments.start("week-1")
    host.tournaments.withdraw("week-1", "mo")
    assert host.tournaments.import_entrants("week-2", "week-1")["added"] == 1
    assert host.tournaments.import_roster("week-2", [{"username": "mo"}, {"username": "oz"}], skip=[2])["added"] == 1

    seasons = connect().seasons
    assert [each["slug"] for each in seasons.list()] == ["spring"]
    assert [each["phase"] for each in seasons.get("spring")["events"]] == ["finished", "registering"]
    assert [(row["username"], row["points"]) for row in seasons.standings("spring")] == [("nia", 10), ("mo", 6)]
    assert b"tournament:week-1" in seasons.csv("spring")
