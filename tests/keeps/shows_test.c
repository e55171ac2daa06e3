// Whole shows, played by bots, with a Keeper watching.
#include "home/home.h"

#include "bot/modes/match.h"
#include "game/verify.h"
#include "harness/tryout.h"
#include "keeps/ghost.h"
#include "keeps/judge.h"
#include "local/replay_report.h"
#include "sim/actor.h"
#include "sim/decks.h"

#include <sys/stat.h>

typedef struct {
    Content *content;
    ChartCache *charts;
} Theatre;

static int open_theatre(void **state)
{
    Theatre *theatre = *state = test_malloc(sizeof *theatre);
    *theatre = (Theatre){shipped_content(), chart_cache_create()};
    return 0;
}

static int close_theatre(void **state)
{
    Theatre *theatre = *state;
    chart_cache_destroy(theatre->charts);
    content_destroy(theatre->content);
    test_free(theatre);
    return 0;
}

static Match open_match(const Theatre *theatre, OfflineOptions room, Skill hero)
{
    Match match;
    Error error;
    if (!match_open(&match, theatre->content, theatre->charts,
                    &(MatchOptions){room, hero, SKILL_EXPERT, SPOILER_NONE}, &error))
        fail_msg("%s", error.text);
    return match;
}

static SavedRun await_save(const Content *content, const Tableau *tableau)
{
    for (Micros limit = clock_now() + SECONDS(60);; clock_sleep_until(clock_now() + MILLISECONDS(1))) {
        SavedRun saved = home_slot(content, 1);
        if (saved.stage && saved.bookmark.run.earlier_ticks == tableau->run.earlier_ticks + tableau->tick &&
            saved.bookmark.run.tricks == tableau->run.tricks)
            return saved;
        assert_true(clock_now() < limit);
    }
}

static int32_t wounds_of(const Rules *rules, const StageState *stage, int32_t thing)
{
    for (const Actor *actor = stage->tableau.actors; actor < stage->tableau.actors + ACTOR_CAP; actor++)
        if (actor->thing == thing && actor_standing(actor))
            return actor_part(rules, actor)->card - actor->card;
    return stage->backstage.wounds[thing];
}

static void assert_as_it_was(const Rules *rules, const StageState *left, const StageState *found)
{
    const Tableau *before = &left->tableau;
    const Tableau *after = &found->tableau;
    Run run = before->run;
    run.earlier_ticks += before->tick;
    assert_memory_equal(&after->run, &run, sizeof run);
    assert_memory_equal(&after->opening, &before->opening, sizeof run);
    assert_memory_equal(after->spent, before->spent, sizeof after->spent);
    assert_true(after->chalk_mark == before->chalk_mark && after->room == before->room);
    assert_true(after->tansy.card == before->tansy.card && after->tansy.weapon == before->tansy.weapon);
    assert_int_equal(after->glove.cues, before->glove.cues);
    for (int32_t gear = 0; gear < GEAR_CAP; gear++)
        assert_int_equal(after->gears[gear].progress, before->gears[gear].progress);
    for (int32_t index = 0; index < rules->level->thing_count; index++) {
        const Thing *thing = &rules->level->things[index];
        if (thing->kind == THING_PUPPET && !thing_spent(before, index))
            assert_int_equal(wounds_of(rules, found, index), wounds_of(rules, left, index));
        // A door may send one more as she comes on.
        if (thing->kind == THING_WING_DOOR)
            assert_int_equal(found->backstage.wing_sent[thing->gear],
                             min_i32(left->backstage.wing_sent[thing->gear] + actors_sent_by(after, index),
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
static void resume_beside(const Theatre *theatre, const Match *played, bool plays_on)
{
    const Tableau *left = offline_tableau(played->room);
    SavedRun saved = await_save(theatre->content, left);
    Path path = path_player_data("resumed.replay");
    OfflineOptions room = {.opening = {.stage = saved.stage, .resumed = true, .bookmark = saved.bookmark},
                           .understudy = !plays_on,
                           .record_path = plays_on ? path.text : NULL};
    Match resumed = open_match(theatre, room, SKILL_EXPERT);
    Rules rules = offline_rules(resumed.room);
    assert_as_it_was(&rules, offline_stage(played->room), offline_stage(resumed.room));
    const Tableau *now = offline_tableau(resumed.room);
    while (plays_on && now->chalk_mark == left->chalk_mark && now->tansy.state != TANSY_BOWING)
        assert_true(match_step(&resumed) && now->tick < 180 * TICKS_PER_SECOND);
    assert_true(match_close(&resumed, &(Error){""}));
    if (plays_on)
        assert_verifies(path.text);
}

static void assert_ghost_keeps_step(const Content *content, const char *path)
{
    Error error;
    Ghost *ghost = ghost_open(content, SAVES_OF_PLAYER, NULL, &error);
    Watch *watch = watch_open(path, content, &error);
    assert_true(ghost && watch);
    int32_t count;
    const Chapter *chapters = watch_chapters(watch, &count);
    assert_int_equal(count, content->show.act_count);
    for (const Chapter *chapter = chapters; chapter < chapters + count; chapter++) {
        const Frame *frame = watch_frame(watch, chapter->seconds + 20, ROLE_HERO, &error);
        Tansy tansy;
        assert_true(ghost_at(ghost, frame, &tansy));
        assert_true(point_distance(tansy.body.at, frame->tableau.tansy.body.at) <= PX(1));
        assert_int_equal(tansy.state_since, frame->tableau.tansy.state_since);
    }
    watch_close(watch);
    ghost_close(ghost);
}

static void every_chalk_mark_resumes_as_it_was_and_the_show_is_on_the_shelf(void **state)
{
    const Theatre *theatre = *state;
    const Content *content = theatre->content;
    Viewing viewing = viewing_open(content, (KeeperOptions){0}, 0);
    Path path = path_format("%s", keeper_record_path(viewing.keeper));
    Match match = open_match(
        theatre, (OfflineOptions){.seed = 1, .understudy = true, .record_path = path.text}, SKILL_EXPERT);
    const Tableau *tableau = offline_tableau(match.room);
    int32_t resumes[ACT_CAP] = {0};
    int32_t resumes_afloat = 0;
    for (int32_t noted = 0; match_step(&match); noted = tableau->bill.bookmarks) {
        viewing_show(&viewing, &content->show, tableau);
        if (noted == tableau->bill.bookmarks || tableau->bill.phase != PHASE_PLAY ||
            tableau->bill.bookmarks == 1)
            continue;
        bool afloat = thing_ferry(offline_rules(match.room).level, tableau->chalk_mark) != NO_THING;
        resumes_afloat += afloat;
        resume_beside(theatre, &match, ++resumes[tableau->bill.act] == 2 || afloat);
    }
    assert_int_equal(tableau->bill.outcome, OUTCOME_WON);
    assert_true(resumes[0] > 1 && resumes[1] > 1 && resumes[2] > 1 && resumes[3] > 0 && resumes_afloat > 0);
    json_t *played = offline_report(match.room);
    assert_true(match_close(&match, &(Error){""}));
    viewing_close(&viewing);
    assert_null(home_slot(content, 1).stage);
    assert_int_equal(home_bests(content).show.applause,
                     json_integer_value(json_object_get(played, "applause")));

    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    assert_between(status.st_size, 100000, 2000000);
    Watch *watch = watch_open(path.text, content, &(Error){""});
    json_t *watched = replay_report(watch, watch_seconds(watch));
    assert_true(json_equal(watched, played));
    json_decref(watched);
    json_decref(played);
    watch_close(watch);
    assert_ghost_keeps_step(content, path.text);
}

// Beside the judge who sees every tick sits one who misses nine in ten, and the whole of every act's bow.
static MedalSet medals_of_show(const Theatre *theatre, OfflineOptions room, Skill hero)
{
    const Programme *show = &theatre->content->show;
    Match match = open_match(theatre, room, hero);
    const Tableau *tableau = offline_tableau(match.room);
    const bool seats[] = {true, true};
    Judge judges[2] = {0};
    MedalSet medals[2] = {0};
    int32_t ticks[2] = {0};
    Random random = {room.seed};
    while (match_step(&match)) {
        bool bowing = tableau->tansy.state == TANSY_BOWING;
        bool arrives = tableau->bill.phase == PHASE_ENDING || (!bowing && random_chance(&random, 100));
        for (int at = 0; at < 1 + arrives; at++) {
            Verdict verdict = judge_follow(&judges[at], show, tableau, seats);
            medals[at] |= verdict.medals;
            ticks[at] += verdict.clearance.ticks;
        }
    }
    assert_int_equal(medals[1], medals[0]);
    assert_int_equal(ticks[1], ticks[0]);
    match_close(&match, &(Error){""});
    return medals[0];
}

// They never look for secrets or the Moon, play no double bill, and seldom land a hit as the Metronome.
static void bots_earn_the_other_medals_by_play_whatever_snapshots_are_lost(void **state)
{
    MedalSet wanted =
        (medal_bit(MEDAL_COUNT) - 1) & ~(medal_bit(MEDAL_MOONSET) | medal_bit(MEDAL_EVERY_CUPBOARD) |
                                         medal_bit(MEDAL_TOP_OF_THE_BILL) | medal_bit(MEDAL_BEATING_TIME));
    const Level *const *acts = ((const Theatre *)*state)->content->show.acts;
    wanted &= ~medals_of_show(*state, (OfflineOptions){.opening = {.stage = acts[3], .second_house = true}},
                              SKILL_EXPERT);
    for (uint32_t seed = 2; wanted != 0 && seed < 40; seed++) {
        OfflineOptions against = {.opening.stage = acts[1], .seed = seed, .understudy = true};
        if (wanted % medal_bit(MEDAL_WALK_ON) != 0)
            wanted &= ~medals_of_show(*state, (OfflineOptions){.seed = seed}, SKILL_EXPERT);
        if (wanted >= medal_bit(MEDAL_WALK_ON))
            wanted &= ~medals_of_show(*state, against, SKILL_NOVICE);
    }
    assert_int_equal(wanted, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(every_chalk_mark_resumes_as_it_was_and_the_show_is_on_the_shelf),
        cmocka_unit_test(bots_earn_the_other_medals_by_play_whatever_snapshots_are_lost),
    };
    return cmocka_run_group_tests(tests, open_theatre, close_theatre);
}
