// Whole shows, played by bots, with a ProgressRecorder watching.
#include "home/home.h"

#include "bot/modes/offline_match.h"
#include "game/replay_verify.h"
#include "harness/net_fixture.h"
#include "local/replay_report.h"
#include "profile/ghost.h"
#include "profile/medal_tracker.h"
#include "sim/actor.h"
#include "sim/decks.h"

#include <sys/stat.h>

typedef struct {
    Content *content;
    NavCache *nav_cache;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = test_malloc(sizeof *fixture);
    *fixture = (Fixture){shipped_content(), nav_cache_create()};
    return 0;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    nav_cache_destroy(fixture->nav_cache);
    content_destroy(fixture->content);
    test_free(fixture);
    return 0;
}

static OfflineMatch open_match(const Fixture *fixture, OfflineRoomOptions room, Skill hero, Skill understudy)
{
    OfflineMatch match;
    Error error;
    if (!offline_match_open(&match, fixture->content, fixture->nav_cache,
                            &(OfflineMatchOptions){room, hero, understudy, GRIEFING_NONE}, &error))
        fail_msg("%s", error.text);
    return match;
}

static SavedRun await_save(const Content *content, const Tableau *tableau)
{
    for (Micros limit = clock_now() + SECONDS(60);; clock_sleep_until(clock_now() + MILLISECONDS(1))) {
        SavedRun saved = home_slot(content, 1);
        if (saved.stage && saved.save_state.run.earlier_ticks == tableau->run.earlier_ticks + tableau->tick &&
            saved.save_state.run.tricks == tableau->run.tricks)
            return saved;
        assert_true(clock_now() < limit);
    }
}

static int32_t wounds_of(const Rules *rules, const StageState *stage, int32_t thing)
{
    for (const Actor *actor = stage->tableau.actors; actor < stage->tableau.actors + ACTOR_CAP; actor++)
        if (actor->thing == thing && actor_active(actor))
            return actor_type(rules, actor)->card - actor->card;
    return stage->server.damage[thing];
}

static void assert_as_it_was(const Rules *rules, const StageState *left, const StageState *found)
{
    const Tableau *before = &left->tableau;
    const Tableau *after = &found->tableau;
    Run run = before->run;
    run.earlier_ticks += before->tick;
    // She may come on in sight of a puppet that she had not yet met.
    for (int word = 0; word < COUNT_OF(run.met); word++)
        run.met[word] |= after->run.met[word];
    assert_memory_equal(&after->run, &run, sizeof run);
    assert_memory_equal(&after->run_at_start, &before->run_at_start, sizeof run);
    assert_memory_equal(after->spent, before->spent, sizeof after->spent);
    assert_true(after->chalk_mark == before->chalk_mark &&
                after->room == rules->level->things[before->chalk_mark].room);
    assert_true(after->tansy.card == before->tansy.card && after->tansy.weapon == before->tansy.weapon);
    assert_int_equal(after->glove.cues, before->glove.cues);
    for (int32_t deck = 0; deck < DRIVEN_DECK_CAP; deck++)
        assert_int_equal(after->decks[deck].progress, before->decks[deck].progress);
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing->kind == THING_PUPPET && !thing_spent(before, index))
            assert_int_equal(wounds_of(rules, found, index), wounds_of(rules, left, index));
        // A door may send one more as she comes on.
        if (thing->kind == THING_WING_DOOR)
            assert_int_equal(found->server.spawner_paid[thing->slot],
                             min_i32(left->server.spawner_paid[thing->slot] + actors_spawned_by(after, index),
                                     thing->paying));
    }
}

static void assert_verifies(const char *path)
{
    Error error = {""};
    Replay *replay = replay_load(path, NULL, &error);
    json_t *report = NULL;
    if (!replay || !verify_replay(replay, &report, &error))
        fail_msg("%s", error.text);
    json_decref(report);
    replay_destroy(replay);
}

// If she `plays_on`, it is to the next chalk mark or the bow.
static void resume_beside(const Fixture *fixture, const OfflineMatch *played, bool plays_on)
{
    const Tableau *left = offline_room_tableau(played->room);
    SavedRun saved = await_save(fixture->content, left);
    Path path = path_player_data("resumed.replay");
    OfflineRoomOptions room = {
        .setup = {.stage = saved.stage, .resumed = true, .save_state = saved.save_state},
        .understudy = !plays_on,
        .record_path = plays_on ? path.text : NULL};
    OfflineMatch resumed = open_match(fixture, room, SKILL_EXPERT, SKILL_EXPERT);
    Rules rules = offline_room_rules(resumed.room);
    assert_as_it_was(&rules, offline_room_stage(played->room), offline_room_stage(resumed.room));
    const Tableau *now = offline_room_tableau(resumed.room);
    while (plays_on && now->chalk_mark == left->chalk_mark && now->tansy.state != TANSY_BOWING)
        assert_true(offline_match_step(&resumed) && now->tick < 180 * TICKS_PER_SECOND);
    assert_true(offline_match_close(&resumed, &(Error){""}));
    if (plays_on)
        assert_verifies(path.text);
}

static void assert_ghost_keeps_step(const Content *content, const char *path)
{
    Error error;
    Ghost *ghost = ghost_open(content, PROFILE_PLAYER, NULL, &error);
    ReplayPlayer *player = replay_player_open(path, content, &error);
    assert_true(ghost && player);
    int32_t count;
    const Chapter *chapters = replay_player_chapters(player, &count);
    assert_int_equal(count, content->playlist.act_count);
    for (const Chapter *chapter = chapters; chapter < chapters + count; chapter++) {
        const Frame *frame = replay_player_frame(player, chapter->seconds + 20, ROLE_HERO, &error);
        Tansy tansy;
        assert_true(ghost_at(ghost, frame, &tansy));
        assert_true(point_distance(tansy.body.at, frame->tableau.tansy.body.at) <= PX(1));
        assert_int_equal(tansy.state_since, frame->tableau.tansy.state_since);
    }
    replay_player_close(player);
    ghost_close(ghost);
}

static void every_chalk_mark_resumes_as_it_was_and_the_replay_is_listed(void **state)
{
    const Fixture *fixture = *state;
    const Content *content = fixture->content;
    RecorderFixture session = recorder_fixture_open(content, (ProgressOptions){0}, 0);
    Path path = path_format("%s", progress_recorder_replay_path(session.recorder));
    OfflineMatch match =
        open_match(fixture, (OfflineRoomOptions){.seed = 1, .understudy = true, .record_path = path.text},
                   SKILL_EXPERT, SKILL_NOVICE);
    const Tableau *tableau = offline_room_tableau(match.room);
    int32_t resumes[ACT_CAP] = {0};
    int32_t resumes_afloat = 0;
    for (int32_t noted = 0; offline_match_step(&match); noted = tableau->match.save_count) {
        recorder_fixture_update(&session, &content->playlist, tableau);
        if (noted == tableau->match.save_count || tableau->match.phase != PHASE_PLAY ||
            tableau->match.save_count == 1)
            continue;
        bool afloat = thing_ferry(offline_room_rules(match.room).level, tableau->chalk_mark) != NO_THING;
        resumes_afloat += afloat;
        resume_beside(fixture, &match, ++resumes[tableau->match.act] == 2 || afloat);
    }
    assert_int_equal(tableau->match.outcome, OUTCOME_WON);
    for (int32_t stage = 0; stage < content->playlist.act_count; stage++)
        assert_true(resumes[stage] > 0);
    assert_true(resumes_afloat > 0);
    json_t *played = offline_room_report(match.room);
    assert_true(offline_match_close(&match, &(Error){""}));
    recorder_fixture_close(&session);
    assert_null(home_slot(content, 1).stage);
    assert_int_equal(home_bests(content).show.applause,
                     json_integer_value(json_object_get(played, "applause")));

    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_between(status.st_size, 100000, 500000 * content->playlist.act_count);
    ReplayPlayer *player = replay_player_open(path.text, content, &(Error){""});
    json_t *watched = replay_report(player, replay_player_duration_seconds(player));
    assert_true(json_equal(watched, played));
    json_decref(watched);
    json_decref(played);
    replay_player_close(player);
    assert_ghost_keeps_step(content, path.text);
}

// Beside a tracker that sees every tick runs one that misses nine in ten, and the whole of every act's bow.
static MedalSet medals_of_show(const Fixture *fixture, OfflineRoomOptions room, Skill hero)
{
    const Playlist *show = &fixture->content->playlist;
    OfflineMatch match = open_match(fixture, room, hero, SKILL_EXPERT);
    const Tableau *tableau = offline_room_tableau(match.room);
    const bool seats[] = {true, true};
    MedalTracker trackers[2] = {0};
    MedalSet medals[2] = {0};
    int32_t ticks[2] = {0};
    Random random = {room.seed};
    while (offline_match_step(&match)) {
        bool bowing = tableau->tansy.state == TANSY_BOWING;
        bool arrives = tableau->match.phase == PHASE_ENDING || (!bowing && random_chance(&random, 100));
        for (int at = 0; at < 1 + arrives; at++) {
            Achievements achieved = medal_tracker_update(&trackers[at], show, tableau, seats);
            medals[at] |= achieved.medals;
            ticks[at] += achieved.cleared_act.ticks;
        }
    }
    assert_int_equal(medals[1], medals[0]);
    assert_int_equal(ticks[1], ticks[0]);
    offline_match_close(&match, &(Error){""});
    return medals[0];
}

// They never look for secrets or the Moon, play no double bill, and seldom land a hit as the Metronome.
static void bots_earn_the_other_medals_by_play_whatever_snapshots_are_lost(void **state)
{
    MedalSet wanted =
        (medal_bit(MEDAL_COUNT) - 1) & ~(medal_bit(MEDAL_MOONSET) | medal_bit(MEDAL_EVERY_CUPBOARD) |
                                         medal_bit(MEDAL_TOP_OF_THE_BILL) | medal_bit(MEDAL_BEATING_TIME));
    const Content *content = ((const Fixture *)*state)->content;
    // Each is tried, with one seed after another, only while a medal that it is there for is wanted.
    const struct {
        OfflineRoomOptions room;
        Skill hero;
        MedalSet medals;
    } plays[] = {
        {{.setup.opening_night = true},
         SKILL_EXPERT,
         medal_bit(MEDAL_OPENING_NIGHT) | medal_bit(MEDAL_ONE_TAKE)},
        {{.setup = {content_find(content, "pit"), .second_house = true}},
         SKILL_EXPERT,
         medal_bit(MEDAL_SECOND_HOUSE)},
        {{.setup = {content_find(content, "pit")}}, SKILL_EXPERT, medal_bit(MEDAL_STRICT_TIME)},

        {{.setup = {content_find(content, "orchard"), .one_stage = true}},
         SKILL_EXPERT,
         medal_bit(MEDAL_UNCREASED) | medal_bit(MEDAL_NOT_A_MURMUR)},
        {{.setup = {content_find(content, "sea"), .one_stage = true}, .understudy = true},
         SKILL_NOVICE,
         ~(medal_bit(MEDAL_WALK_ON) - 1)},
    };
    for (int at = 0; at < COUNT_OF(plays); at++) {
        OfflineRoomOptions room = plays[at].room;
        for (room.seed = 1; (wanted & plays[at].medals) && room.seed < 40; room.seed++)
            wanted &= ~medals_of_show(*state, room, plays[at].hero);
    }
    assert_int_equal(wanted, 0);
}

static void a_duel_leaves_a_replay_and_nothing_else(void **state)
{
    const Fixture *fixture = *state;
    RoomSetup setup = {.duel = true, .stage = fixture->content->duel_stages[0]};
    RecorderFixture session =
        recorder_fixture_open(fixture->content, (ProgressOptions){.setup = &setup}, SEAT_COUNT);
    session.roster.kind = MATCH_DUEL;
    OfflineMatch match = open_match(
        fixture, (OfflineRoomOptions){setup, 1, true, progress_recorder_replay_path(session.recorder)},
        SKILL_EXPERT, SKILL_EXPERT);
    Playlist playlist;
    assert_true(content_duel_playlist(fixture->content, setup.stage, &playlist, &(Error){""}));
    while (offline_match_step(&match))
        recorder_fixture_update(&session, &playlist, offline_room_tableau(match.room));
    assert_true(offline_room_tableau(match.room)->match.seats[0].cleared > 0);
    assert_true(offline_match_close(&match, &(Error){""}));
    recorder_fixture_close(&session);
    assert_true(home_has("replays/shelf.json"));
    assert_false(home_has("save.json") || home_has("bests.json") || home_has("medals.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(every_chalk_mark_resumes_as_it_was_and_the_replay_is_listed),
        AT_HOME(a_duel_leaves_a_replay_and_nothing_else),
        cmocka_unit_test(bots_earn_the_other_medals_by_play_whatever_snapshots_are_lost),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
