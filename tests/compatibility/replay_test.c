// Released replays, and the column names and enum numbers that they store.
#include "home/home.h"

#include "base/disk.h"
#include "base/hash.h"
#include "game/replay_verify.h"
#include "local/replay_report.h"
#include "sim/actor.h"
#include "sim/contest.h"
#include "sim/glove.h"

#include <math.h>

#define RULES_1 COMPATIBILITY_DIR "/replays/rules-1/"

enum { RELEASED_COLUMN_COUNT = 865, RELEASED_REHEARSAL_ACT = 8 };

// What the release that recorded it made of each. See hash_track and hash_machinery.
typedef struct {
    const char *name;
    int32_t ticks, events;
    uint64_t track_hash, machinery_hash;
} Golden;

static const Golden RULES_1_REPLAYS[] = {
    {"solo", 438, 21, 0x90918C13D89C2DCD, 0x609D67F9CD9A38D5},
    {"opposed", 1500, 100, 0x88813D3A9D0E4976, 0x1872229970631294},
    {"machinery", 1040, 51, 0xF88994D4DA2618DB, 0x0460FB05CEFA03F3},
    {"finale", 3204, 110, 0x2021BADF11E5FBBE, 0x526877DA33A55101},
    {"rehearsal", 359, 14, 0x84E15468AEE35C37, 0x78E7F76B5C14A3A5},
    {"orchard", 726, 54, 0x8EA892781095EC74, 0x9428A14E337EBFAD},
    {"sea", 1200, 80, 0x752F35DB6030358E, 0xFFEC8A08603FFCA1},
    {"resumed", 2, 1, 0x6827E14A1C3FD4AB, 0x760403D478D4E203},
};

// With no fallback content, so the replay's own tuning and cast must be readable.
static Replay *load(const char *path)
{
    Error error = {""};
    Replay *replay = replay_load(path, NULL, &error);
    assert_string_equal(error.text, "");
    return replay;
}

static Replay *load_released(const char *name)
{
    return load(path_format(RULES_1 "%s.replay", name).text);
}

static ReplayPlayer *play(Replay *replay)
{
    Error error = {""};
    ReplayPlayer *player = replay_player_create(replay, &error);
    assert_string_equal(error.text, "");
    return player;
}

static void every_released_column_still_has_its_name(void **state)
{
    (void)state;
    Replay *replay = load_released("solo");
    assert_int_equal(replay->column_count, RELEASED_COLUMN_COUNT);
    for (int32_t column = 0; column < replay->column_count; column++)
        if (replay->column_words[column] < 0)
            fail_msg("no entry of snapshot_schema.c has the name of released column %d", column);
    replay_destroy(replay);
}

// Every stored value of every snapshot, in the order of the file's columns.
static uint64_t hash_track(const Replay *replay)
{
    Schema schema;
    schema_build(&schema, NULL);
    TrackBlock *block = test_malloc(sizeof *block);
    uint64_t hash = HASH_START;
    for (int32_t index = 0; index < replay->block_count; index++) {
        assert_true(replay_read_block(replay, &schema, index, block));
        for (Tableau *snapshot = block->frames; snapshot < block->frames + block->count; snapshot++) {
            if (snapshot->match.act == ACT_REHEARSAL)
                snapshot->match.act = RELEASED_REHEARSAL_ACT;
            for (int32_t column = 0; column < replay->column_count; column++)
                hash = hash_number(hash, tableau_words(snapshot)[replay->column_words[column]]);
        }
    }
    test_free(block);
    return hash;
}

static void every_snapshot_reads_as_it_was_recorded(void **state)
{
    (void)state;
    for (int at = 0; at < COUNT_OF(RULES_1_REPLAYS); at++) {
        Replay *replay = load_released(RULES_1_REPLAYS[at].name);
        assert_int_equal(hash_track(replay), RULES_1_REPLAYS[at].track_hash);
        replay_destroy(replay);
    }
}

// What is drawn but not stored: where each deck is, what each machine is doing, and the beat.
static uint64_t hash_machinery(uint64_t hash, const Frame *frame)
{
    for (int32_t thing = 1; thing < frame->rules.level->thing_count; thing++) {
        Point deck[] = {thing_offset(&frame->rules, &frame->tableau, thing),
                        thing_motion(&frame->rules, &frame->tableau, thing)};
        if (frame->rules.level->things[thing].kind == THING_DECK)
            hash = hash_words(hash, deck, sizeof deck);
        MachineState machine = machine_state(&frame->rules, &frame->tableau, thing);
        int32_t activity[] = {thing, machine.phase, machine.ticks};
        if (machine.phase != MACHINE_IDLE)
            hash = hash_words(hash, activity, sizeof activity);
    }
    return hash_number(hash, frame->tableau.beat.count);
}

static void every_tick_is_shown_with_its_machinery_and_events(void **state)
{
    (void)state;
    for (const Golden *golden = RULES_1_REPLAYS; golden < RULES_1_REPLAYS + COUNT_OF(RULES_1_REPLAYS);
         golden++) {
        ReplayPlayer *player = play(load_released(golden->name));
        assert_int_equal(lround(replay_player_duration_seconds(player) * TICKS_PER_SECOND), golden->ticks);
        uint64_t hash = HASH_START;
        int32_t events = 0;
        for (int32_t tick = 0; tick <= golden->ticks; tick++) {
            const Frame *frame =
                replay_player_frame(player, (tick - 0.25) / TICKS_PER_SECOND, ROLE_HERO, &(Error){""});
            hash = hash_machinery(hash, frame);
            events += frame->event_count;
        }
        if (hash != golden->machinery_hash)
            fail_msg("the machinery of %s.replay is not shown as it was", golden->name);
        assert_int_equal(events, golden->events);
        replay_player_close(player);
    }
}

// The test is linked with --wrap=machinery_step, which sends every call of it here.
static int32_t machinery_steps;
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void __real_machinery_step(const Rules *rules, Tableau *tableau);
void __wrap_machinery_step(const Rules *rules, Tableau *tableau)
{
    machinery_steps++;
    __real_machinery_step(rules, tableau);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static Point far_offset(const Level *level, const Tableau *tableau, int32_t thing, int32_t ticks_ago)
{
    (void)level, (void)tableau, (void)thing;
    return (Point){1000 - 7 * ticks_ago, 0};
}

static MachineState odd_state(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    (void)rules, (void)tableau, (void)thing;
    return (MachineState){MACHINE_RESTING, 12345, true};
}

static void watching_uses_the_frozen_motion_and_never_steps_the_sim(void **state)
{
    (void)state;
    ReplayPlayer *player = play(load_released("machinery"));
    machinery_steps = 0;
    Frame frame;
    for (int32_t tick = 0; tick < 100; tick++)
        frame = *replay_player_frame(player, (double)tick / TICKS_PER_SECOND, ROLE_HERO, &(Error){""});
    assert_int_equal(machinery_steps, 0);
    const ReplayMotion *frozen = frame.rules.replay_motion;
    assert_true(frozen && frozen->offset && frozen->machine_state);

    frame.rules.replay_motion = &(ReplayMotion){far_offset, odd_state};
    assert_int_equal(thing_offset(&frame.rules, &frame.tableau, 1).x, 1000);
    assert_int_equal(thing_motion(&frame.rules, &frame.tableau, 1).x, 7);
    assert_int_equal(machine_state(&frame.rules, &frame.tableau, 1).ticks, 12345);
    machinery_step(&frame.rules, &frame.tableau);
    assert_int_equal(machinery_steps, 1);
    replay_player_close(player);
}

static Tableau shown_at(const char *name, double seconds)
{
    ReplayPlayer *player = play(load_released(name));
    Tableau tableau = replay_player_frame(player, seconds, ROLE_HERO, &(Error){""})->tableau;
    replay_player_close(player);
    return tableau;
}

static void columns_reach_the_members_that_they_were_recorded_from(void **state)
{
    (void)state;
    Tableau orchard = shown_at("orchard", 10);
    assert_true(orchard.tick == 600 && fixed_to_pixels(orchard.tansy.body.at.x) == 2927);
    assert_int_equal(orchard.tansy.card, 12);
    Tableau loft = shown_at("opposed", 25);
    assert_true(loft.run.applause == 270 && loft.run.jeers == 20 && loft.run.hits_taken == 3);
    assert_true(loft.run.possessions == 4 && loft.run.notices == 3);
    Tableau resumed = shown_at("resumed", 0.5);
    assert_true(resumed.run.applause == 4805 && resumed.tansy.card == 11);
    assert_int_equal(shown_at("finale", 60).match.outcome, OUTCOME_WON);
    assert_int_equal(shown_at("rehearsal", 1).match.act, ACT_REHEARSAL);
}

static bool verify_file(const char *path, const char *name, void *verified_count)
{
    Replay *replay = load(path);
    json_t *report = NULL;
    Error error;
    if (!verify_replay(replay, &report, &error))
        fail_msg("%s: %s. If the rules were meant to change, raise RULES_VERSION", name, error.text);
    json_decref(report);
    replay_destroy(replay);
    ++*(int *)verified_count;
    return true;
}

static void the_current_rules_have_golden_replays_and_they_verify(void **state)
{
    (void)state;
    Path folder = path_format(COMPATIBILITY_DIR "/replays/rules-%d", RULES_VERSION);
    int verified_count = 0;
    assert_true(folder_walk(folder.text, verify_file, &verified_count, &(Error){""}));
    if (verified_count == 0)
        fail_msg("%s has no replays: record some with matinee-bot --offline --record", folder.text);
}

static void a_replay_of_earlier_rules_is_said_to_be_only_watchable(void **state)
{
    (void)state;
    for (int at = 0; at < COUNT_OF(RULES_1_REPLAYS); at++) {
        Replay *replay = load_released(RULES_1_REPLAYS[at].name);
        json_t *report = NULL;
        Error error = {""};
        assert_false(verify_replay(replay, &report, &error));
        assert_says(error.text, "can only be watched");
        replay_destroy(replay);
    }
}

static void a_replay_of_other_rules_is_watched_on_its_own_stage(void **state)
{
    Replay *replay = load_released("sea");
    replay->rules_version = RULES_VERSION + 1;
    ReplayPlayer *player = play(replay);
    const Frame *frame = replay_player_frame(player, 1, ROLE_HERO, &(Error){""});
    assert_ptr_not_equal(frame->rules.level, content_find(*state, "sea"));
    json_t *report = replay_report(player, 20);
    assert_int_equal(json_integer_value(json_object_get(report, "x")), 5567);
    assert_non_null(json_object_get(report, "state_hash"));
    json_decref(report);
    replay_player_close(player);
}

#define ASSERT_NUMBERED(...)                                                                                 \
    assert_numbered(#__VA_ARGS__, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})), false)
#define ASSERT_BITS(...)                                                                                     \
    assert_numbered(#__VA_ARGS__, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})), true)

static void assert_numbered(const char *names, const int *values, int count, bool as_bits)
{
    for (int at = 0; at < count; at++)
        if (values[at] != (as_bits ? 1 << at : at))
            fail_msg("entry %d of {%s} has become %d; add new values at the end", at, names, values[at]);
}

// Snapshots, journals and stage hashes hold these by number.
static void stored_enums_keep_their_released_numbers(void **state)
{
    (void)state;
    ASSERT_NUMBERED(FOOTING_AIR, FOOTING_SOLID, FOOTING_BOARD, FOOTING_DECK);
    ASSERT_NUMBERED(WEAPON_PARASOL, WEAPON_SLING);
    ASSERT_NUMBERED(SWING_NONE, SWING_AHEAD, SWING_PLUNGE, SWING_SLING);
    ASSERT_NUMBERED(TANSY_ON_STAGE, TANSY_FALLEN, TANSY_KNOCKED_OUT, TANSY_IN_DOOR, TANSY_BOWING);
    ASSERT_NUMBERED(POSE_STAND, POSE_ENTER, POSE_WARN, POSE_ATTACK, POSE_RECOVER, POSE_HURT, POSE_FOLDED,
                    POSE_IN_PIT, POSE_GONE);
    ASSERT_NUMBERED(AIM_HIGH, AIM_LOW);
    ASSERT_NUMBERED(SECTION_SILENT, SECTION_ANDANTE, SECTION_COUNT_IN, SECTION_PRESTO, SECTION_FERMATA);
    ASSERT_NUMBERED(TRICK_LONG_GLIDE, TRICK_QUICK_SWING, TRICK_WIDE_REACH, TRICK_RICOCHET, TRICK_THICK_CARD,
                    TRICK_DEEP_POCKETS, TRICK_QUICK_STUDY, TRICK_DEEP_CUFF, TRICK_LONG_WIRE, TRICK_OLD_HAND,
                    NO_TRICK);
    ASSERT_NUMBERED(ITEM_NONE, ITEM_BRASS_KEY, ITEM_TIN_KEY, ITEM_WINDER, ITEM_LANTERN);
    ASSERT_NUMBERED(PHASE_REHEARSAL, PHASE_SCENE, PHASE_TRICKS, PHASE_PLAY, PHASE_PAUSED, PHASE_WAITING,
                    PHASE_COUNT_IN, PHASE_STEPPING, PHASE_HALF_TIME, PHASE_ENDING);
    ASSERT_NUMBERED(OUTCOME_NONE, OUTCOME_WON, OUTCOME_OUT_OF_TAKES, OUTCOME_CURTAIN);
    ASSERT_NUMBERED(EVENT_JUMP, EVENT_LAND, EVENT_DUCK, EVENT_GLIDE, EVENT_SWING, EVENT_SLING,
                    EVENT_SLING_EMPTY, EVENT_BUTTON_STOPPED, EVENT_RICOCHET, EVENT_WEAPON, EVENT_HURT,
                    EVENT_BUTTONS_LOST, EVENT_HEALED, EVENT_FELL, EVENT_KNOCKED_OUT, EVENT_NEW_TAKE,
                    EVENT_PICKUP, EVENT_CHALK_MARK, EVENT_SECRET, EVENT_DOOR, EVENT_UNLOCKED, EVENT_LOCKED,
                    EVENT_LEVER, EVENT_READ, EVENT_ACT_CLEARED, EVENT_STRUCK, EVENT_PARRIED, EVENT_FOLDED,
                    EVENT_ACTOR_FELL, EVENT_ENTERED, EVENT_HOP, EVENT_WARNING, EVENT_ATTACK, EVENT_SKID,
                    EVENT_MISSILE_STOPPED, EVENT_KEY_DROPPED, EVENT_RUN_DOWN, EVENT_BOUNCE, EVENT_CORK_DUCKED,
                    EVENT_CORK_JUMPED, EVENT_OVATION, EVENT_COMBO_ENDED, EVENT_JEER, EVENT_BOUQUET_THROWN,
                    EVENT_BOUQUET_CAUGHT, EVENT_MACHINE_WARNING, EVENT_MACHINE_STARTED, EVENT_MACHINE_STOPPED,
                    EVENT_GUST, EVENT_SANDBAG_LANDED, EVENT_FERRY_STARTED, EVENT_FERRY_STALLED,
                    EVENT_FERRY_DOCKED, EVENT_STEPPED_IN, EVENT_STEPPED_OUT, EVENT_CUE_SPENT,
                    EVENT_CUE_REFUSED, EVENT_CUE_GAINED, EVENT_NUDGE, EVENT_HECKLE, EVENT_NOTICE);
    ASSERT_NUMBERED(REFUSAL_NONE, REFUSAL_NOTHING_NEAR, REFUSAL_NO_CUES, REFUSAL_CHALK_MARK, REFUSAL_BUSY);
    ASSERT_NUMBERED(PICKUP_BUTTON, PICKUP_BUTTON_CARD, PICKUP_PASTE, PICKUP_BOUQUET, PICKUP_ITEM,
                    PICKUP_PAGE);
    ASSERT_NUMBERED(THING_START, THING_EXIT, THING_CHALK_MARK, THING_PUPPET, THING_PICKUP, THING_DECK,
                    THING_CRANK, THING_TRAPDOOR, THING_WIND, THING_SANDBAG, THING_LEVER, THING_WING_DOOR,
                    THING_DOOR, THING_PROMPTER, THING_SIGN, THING_SECRET);
    ASSERT_NUMBERED(TILE_EMPTY, TILE_SOLID, TILE_BOARD, TILE_CRATE, TILE_DROP, TILE_VEIL);
    ASSERT_NUMBERED(TEMPERAMENT_PATROL, TEMPERAMENT_ECHO, TEMPERAMENT_HAM, TEMPERAMENT_STICKLER,
                    TEMPERAMENT_CLAQUE, TEMPERAMENT_BOARDER);
    ASSERT_NUMBERED(DRIVE_STILL, DRIVE_CLOCK, DRIVE_WEIGHT, DRIVE_FERRY);
    ASSERT_NUMBERED(ORDER_NONE, ORDER_PAUSE, ORDER_RESUME, ORDER_PASS_SCENE, ORDER_PICK_FIRST,
                    ORDER_PICK_SECOND, ORDER_AGAIN, ORDER_HECKLE, ORDER_HECKLE + 1, ORDER_HECKLE + 2,
                    ORDER_HECKLE + 3, ORDER_DEV_INVULNERABLE, ORDER_DEV_NEXT_MARK, ORDER_DEV_NEXT_ACT,
                    ORDER_DEV_STEP);
    ASSERT_BITS(BUTTON_LEFT, BUTTON_RIGHT, BUTTON_JUMP, BUTTON_DUCK, BUTTON_ATTACK, BUTTON_CONTEXT,
                BUTTON_PARASOL, BUTTON_SLING, BUTTON_CUE, BUTTON_STROLL);
    ASSERT_BITS(ACTOR_NO_APPLAUSE, ACTOR_USED, ACTOR_DODGED, ACTOR_CUED, ACTOR_KNOCKED, ACTOR_ATTACK_QUEUED);
}

// The *_COUNT and TRICK_SLOTS numbers are those that the next value will take.
static void an_appended_value_is_not_taken_for_the_ones_before_it(void **state)
{
    (void)state;
    assert_false(order_is_dev(ORDER_COUNT));
    assert_true(actor_active(&(Actor){.id = 1, .pose = POSE_COUNT}));
    assert_true(TRICK_SLOTS > NO_TRICK);
    for (int32_t trick = 0; trick < TRICK_SLOTS; trick++)
        assert_int_equal(TRICK_TYPES[trick].name != NULL, ALL_TRICKS >> trick & 1);
}

// The first release showed this one as a dead heat, at 2,500 Applause each.
static void an_old_double_bill_keeps_its_totals_and_its_result(void **state)
{
    (void)state;
    ReplayPlayer *player = play(load(COMPATIBILITY_DIR "/double-bill/rules-1.replay"));
    const MatchState *match =
        &replay_player_frame(player, replay_player_duration_seconds(player), ROLE_HERO, &(Error){""})
             ->tableau.match;
    assert_int_equal(match->phase, PHASE_ENDING);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        assert_false(double_bill_score(match, seat).itemised);
        assert_int_equal(double_bill_score(match, seat).total, 2500);
    }
    assert_int_equal(contest_winner(match), NO_WINNER);
    replay_player_close(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_column_still_has_its_name),
        cmocka_unit_test(every_snapshot_reads_as_it_was_recorded),
        cmocka_unit_test(every_tick_is_shown_with_its_machinery_and_events),
        cmocka_unit_test(watching_uses_the_frozen_motion_and_never_steps_the_sim),
        cmocka_unit_test(columns_reach_the_members_that_they_were_recorded_from),
        cmocka_unit_test(the_current_rules_have_golden_replays_and_they_verify),
        cmocka_unit_test(a_replay_of_earlier_rules_is_said_to_be_only_watchable),
        cmocka_unit_test(a_replay_of_other_rules_is_watched_on_its_own_stage),
        cmocka_unit_test(an_old_double_bill_keeps_its_totals_and_its_result),
        cmocka_unit_test(stored_enums_keep_their_released_numbers),
        cmocka_unit_test(an_appended_value_is_not_taken_for_the_ones_before_it),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
