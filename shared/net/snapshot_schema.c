#include "net/snapshot_schema.h"

#include "sim/glove_remarks.h"
#include "sim/lag_allowance.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

// Wide enough for any show, and narrow enough that the sim's sums of a few cannot overflow.
enum {
    FAR = 1 << 28,
    FAST = BODY_SPEED_LIMIT,
    LATE = 1 << 29,
    PLENTY = 1 << 28,
    SOME = 1 << 16,
};

typedef struct SchemaField SchemaField;

// A list of members ends with one that has no name.
struct SchemaField {
    const char *name;
    size_t offset, size, stride; // stride is 0 unless it is an array
    const SchemaField *members;  // of a struct
    WordKind word_kind;
    int32_t low, high;
    size_t partner_offset;
};

// OF names the struct that is being described. Each entry begins with the column name that replays
// store, which must never change, whatever the member is called. An enum may only grow at its end.
#define AT(column, member) .name = (column), .offset = offsetof(OF, member), .size = sizeof(((OF *)0)->member)
#define EACH(column, member) AT(column, member), .stride = sizeof(((OF *)0)->member[0])
#define IS(kind, from, to) .word_kind = WORD_##kind, .low = (from), .high = (to)

#define CHOICE(column, member, count)                                                                        \
    {                                                                                                        \
        AT(column, member), IS(CHOICE, 0, (count)-1)                                                         \
    }
#define FLAG(column, member) CHOICE(column, member, 2)
#define FACING(column, member)                                                                               \
    {                                                                                                        \
        AT(column, member), IS(CHOICE, -1, 1)                                                                \
    }
#define COUNTER(column, member, most)                                                                        \
    {                                                                                                        \
        AT(column, member), IS(COUNTER, 0, most)                                                             \
    }
#define SPEED(column, member)                                                                                \
    {                                                                                                        \
        AT(column, member), IS(FIXED, -FAST, FAST)                                                           \
    }
#define SPOT(column, member)                                                                                 \
    {                                                                                                        \
        AT(column, member), IS(FIXED, -FAR, FAR)                                                             \
    }
#define POSITION(column, member, speed)                                                                      \
    {                                                                                                        \
        AT(column, member), IS(POSITION, -FAR, FAR), .partner_offset = offsetof(OF, speed)                   \
    }
#define TIMER(column, member)                                                                                \
    {                                                                                                        \
        AT(column, member), IS(TIMER, -LATE, LATE)                                                           \
    }
#define THING(column, member)                                                                                \
    {                                                                                                        \
        AT(column, member), IS(THING, 0, THING_CAP - 1)                                                      \
    }
#define DECK(column, member)                                                                                 \
    {                                                                                                        \
        AT(column, member), IS(DECK, 0, THING_CAP - 1)                                                       \
    }
#define STRUCT(column, member, list)                                                                         \
    {                                                                                                        \
        AT(column, member), .members = (list)                                                                \
    }
#define STRUCTS(column, member, list)                                                                        \
    {                                                                                                        \
        EACH(column, member), .members = (list)                                                              \
    }

// clang-format off
#define OF Body
static const SchemaField BODY[] = {
    POSITION("at.x", at.x, speed.x), POSITION("at.y", at.y, speed.y), SPEED("speed.x", speed.x), SPEED("speed.y", speed.y),
    CHOICE("footing", footing, FOOTING_COUNT), DECK("deck", deck), {0}};
#undef OF

#define OF Shot
static const SchemaField SHOT[] = {
    POSITION("at.x", at.x, speed), SPOT("at.y", at.y), SPEED("speed", speed), TIMER("until", until), DECK("deck", deck),
    COUNTER("ricocheted", ricocheted, SOME), SPEED("climb", climb), COUNTER("last_struck", last_struck, PLENTY), {0}};
#undef OF

#define OF Hook
static const SchemaField HOOK[] = {
    THING("ring", ring), THING("last_ring", last_ring), TIMER("since", since), SPEED("speed", speed), FACING("heading", heading),
    COUNTER("turn_ticks", turn_ticks, 255), FLAG("flung", flung), FLAG("tired", tired), {0}};
#undef OF

#define OF Tansy
static const SchemaField TANSY[] = {
    STRUCT("body", body, BODY), FACING("facing", facing), CHOICE("state", state, TANSY_STATE_COUNT), TIMER("state_since", state_since),
    COUNTER("card", card, SOME), CHOICE("weapon", weapon, WEAPON_COUNT), FLAG("ducking", ducking), FLAG("gliding", gliding), FLAG("rising", rising),
    TIMER("early_jump_until", jump_buffer_until), TIMER("late_jump_until", coyote_until), TIMER("early_attack_until", attack_buffer_until),
    CHOICE("swing", swing, SWING_COUNT), TIMER("swing_since", swing_since),
    {AT("swing_struck", swing_struck), IS(BITS, INT32_MIN, INT32_MAX)},
    TIMER("stagger_until", stagger_until), TIMER("grace_until", grace_until), TIMER("mend_at", heal_at), THING("using", using), STRUCT("shot", shot, SHOT),
    TIMER("tangled_until", tangled_until), TIMER("blamed_until", blamed_until), STRUCT("hook", hook, HOOK),
    TIMER("knocked_until", knocked_until), {0}};
#undef OF

#define OF Actor
static const SchemaField ACTOR[] = {
    COUNTER("id", id, PLENTY), {AT("part", type), IS(ACTOR_TYPE, 0, ACTOR_TYPE_CAP - 1)}, THING("thing", thing), STRUCT("body", body, BODY),
    FACING("facing", facing), CHOICE("aim", aim, AIM_COUNT), CHOICE("pose", pose, POSE_COUNT), TIMER("pose_since", pose_since),
    COUNTER("card", card, SOME), TIMER("ready_at", ready_at), COUNTER("attacks", attacks, 255), CHOICE("flags", flags, ACTOR_FLAGS_ALL + 1),
    {EACH("state", state), IS(COUNTER, -LATE, LATE)}, TIMER("boo_at", boo_at), {0}};
#undef OF

#define OF Glove
static const SchemaField GLOVE[] = {
    FLAG("present", present), POSITION("at.x", at.x, speed.x), POSITION("at.y", at.y, speed.y), SPEED("speed.x", speed.x), SPEED("speed.y", speed.y),
    COUNTER("body_id", body_id, PLENTY), COUNTER("control", control, UINT8_MAX), COUNTER("cues", cues, 255), TIMER("refill_since", refill_since),
    SPOT("card.x", card.x), SPOT("card.y", card.y), TIMER("card_due", card_due), CHOICE("placard", placard, REMARK_COUNT), TIMER("placard_until", placard_until),
    TIMER("guard_at", guard_at), TIMER("sprint_until", sprint_until), COUNTER("boss_id", boss_id, PLENTY), FLAG("unsteered", unsteered),
    FLAG("automatic", automatic), COUNTER("lag_ticks", lag_ticks, LAG_ALLOWANCE_LIMIT), CHOICE("last_move", last_move, LAST_MOVE_COUNT), {0}};
#undef OF

#define OF Fight
static const SchemaField FIGHT[] = {
    THING("piece", piece), TIMER("since", since), CHOICE("wave", wave, WAVE_CAP + 1), TIMER("wave_since", wave_since), THING("last_piece", last_piece), {0}};
#undef OF

#define OF Casting
static const SchemaField CASTING[] = {
    THING("piece", piece), FLAG("open", open), CHOICE("cursor", cursor, CAST_SLOT_CAP), FLAG("carrying", carrying),
    {EACH("slots", slots), IS(CHOICE, 0, ACTOR_TYPE_CAP)}, {0}};
#undef OF

#define OF Trigger
static const SchemaField TRIGGER[] = {THING("thing", thing), TIMER("since", since), FLAG("cued", cued), {0}};
#undef OF

#define OF DeckProgress
static const SchemaField DECK_PROGRESS[] = {POSITION("progress", progress, step), {AT("step", step), IS(CHOICE, -DECK_STEP, DECK_STEP)}, {0}};
#undef OF

#define OF Beat
static const SchemaField BEAT[] = {
    COUNTER("count", count, PLENTY), TIMER("since", since), COUNTER("length_ticks", length_ticks, SOME), CHOICE("movement", section, SECTION_COUNT),
    COUNTER("movement_beat", section_beat, PLENTY), COUNTER("blows", blows, 1024), CHOICE("music", movement, MOVEMENT_COUNT), {0}};
#undef OF

#define OF Run
static const SchemaField RUN[] = {
    COUNTER("applause", applause, 1 << 30), COUNTER("jeers", jeers, SOME), COUNTER("takes", takes, SOME), COUNTER("buttons", buttons, SOME),
    CHOICE("tricks", tricks, ALL_TRICKS + 1), CHOICE("items", items, 1 << ITEM_COUNT), COUNTER("secrets", secrets, PLENTY),
    COUNTER("hits_taken", hits_taken, 1 << 30), COUNTER("stages_cleared", stages_cleared, SOME), COUNTER("earlier_ticks", earlier_ticks, 1 << 30),
    COUNTER("notices", notices, 1 << 30), COUNTER("possessions", possessions, 1 << 30), FLAG("second_house", second_house), FLAG("tampered", used_dev_keys),
    COUNTER("purse", purse, 255), {EACH("met", met), IS(BITS, INT32_MIN, INT32_MAX)}, COUNTER("extra_card", extra_card, 255),
    COUNTER("takes_lost_to_falls", takes_lost_to_falls, 1 << 30), COUNTER("takes_lost_to_hits", takes_lost_to_hits, 1 << 30),
    COUNTER("jeers_earned", jeers_earned, 1 << 30), COUNTER("applause_before_act", applause_before_act, 1 << 30),
    FLAG("opening_night", opening_night), FLAG("abridged", abridged), {0}};
#undef OF

#define OF StageResult
static const SchemaField STAGE_RESULT[] = {
    COUNTER("ticks", ticks, 1 << 30), COUNTER("applause", applause, 1 << 30), COUNTER("hits_taken", hits_taken, 1 << 30),
    COUNTER("takes_lost", takes_lost, 1 << 30), COUNTER("jeers", jeers, 1 << 30), COUNTER("secrets", secrets, PLENTY),
    COUNTER("notices", notices, 1 << 30), {0}};
#undef OF

#define OF Seat
static const SchemaField SEAT[] = {
    FLAG("present", present), COUNTER("pauses_left", pauses_left, SOME), FLAG("ready", ready), {EACH("offers", offers), IS(CHOICE, 0, TRICK_SLOTS - 1)},
    COUNTER("picks_left", picks_left, SOME), COUNTER("applause", applause, 1 << 30), COUNTER("jeers", jeers, 1 << 30),
    COUNTER("hits_taken", hits_taken, 1 << 30), COUNTER("ticks", ticks, 1 << 30), COUNTER("cleared", cleared, 1 << 30), COUNTER("takes", takes, SOME),
    COUNTER("notices", notices, 1 << 30), COUNTER("possessions", possessions, 1 << 30),
    COUNTER("takes_lost_to_falls", takes_lost_to_falls, 1 << 30), COUNTER("takes_lost_to_hits", takes_lost_to_hits, 1 << 30), {0}};
#undef OF

#define OF DuelHalf
static const SchemaField DUEL_HALF[] = {
    FLAG("played", played), FLAG("cleared", cleared), {AT("card_lost", card_lost), IS(COUNTER, -SOME, SOME)}, COUNTER("ticks", ticks, LATE),
    COUNTER("folded_cost", folded_cost, SOME), COUNTER("cast_cost", cast_cost, SOME), {0}};
#undef OF

#define OF Duel
static const SchemaField DUEL[] = {
    COUNTER("round", round, 31), CHOICE("half", half, 2), FLAG("catch_up", catch_up), {EACH("head_start", head_start), IS(COUNTER, 0, 15)},
    {EACH("handicap", handicap), IS(COUNTER, 0, 15)}, {EACH("routed", routed), IS(CHOICE, 0, ROUT_STEP_LIMIT)},
    {EACH("rounds_won", rounds_won), IS(COUNTER, 0, 15)}, STRUCTS("halves", halves, DUEL_HALF),
    COUNTER("proposed_at", proposed_at, LATE), CHOICE("verdict", verdict, VERDICT_COUNT), CHOICE("round_winner", round_winner, SEAT_COUNT), {0}};
#undef OF

#define OF MatchState
static const SchemaField MATCH[] = {
    {AT("clock", clock), IS(HEADER, 0, LATE)}, COUNTER("epoch", epoch, LATE), CHOICE("act", act, ACT_REHEARSAL + 1),
    CHOICE("phase", phase, PHASE_COUNT), COUNTER("phase_since", phase_since, LATE), COUNTER("phase_until", phase_until, LATE),
    CHOICE("outcome", outcome, OUTCOME_COUNT), CHOICE("hero_seat", hero_seat, SEAT_COUNT), CHOICE("paused_by", paused_by, SEAT_COUNT),
    CHOICE("double_bill", double_bill, 3), FLAG("scores_contest", scores_contest), COUNTER("bookmarks", save_count, LATE),
    STRUCTS("seats", seats, SEAT), STRUCT("duel", duel, DUEL), FLAG("one_stage", one_stage),
    STRUCT("last_stage", last_stage, STAGE_RESULT), {0}};
#undef OF

#define OF CurtainFall
static const SchemaField CURTAIN_FALL[] = {THING("section", section), TIMER("since", since), {0}};
#undef OF

#define OF Chase
static const SchemaField CHASE[] = {
    STRUCTS("falls", falls, CURTAIN_FALL), TIMER("next_at", next_at), STRUCT("rebound", rebound, CURTAIN_FALL), {0}};
#undef OF

#define OF Event
static const SchemaField EVENT[] = {
    CHOICE("kind", kind, EVENT_KIND_COUNT), COUNTER("subject", subject, THING_CAP - 1), {AT("value", value), IS(COUNTER, -PLENTY, PLENTY)},
    TIMER("tick", tick), {AT("x", x), IS(COUNTER, -FAR / FIXED_ONE, FAR / FIXED_ONE)},
    {AT("y", y), IS(COUNTER, -FAR / FIXED_ONE, FAR / FIXED_ONE)}, {0}};
#undef OF

#define OF Tableau
static const SchemaField TABLEAU[] = {
    STRUCT("bill", match, MATCH), STRUCT("run", run, RUN), STRUCT("opening", run_at_start, RUN),
    {AT("tick", tick), IS(HEADER, 0, LATE)}, COUNTER("cut", cut, LATE), CHOICE("room", room, ROOM_CAP), SPOT("view.x", view.x), SPOT("view.y", view.y),
    THING("chalk_mark", chalk_mark), FLAG("invulnerable", invulnerable), COUNTER("multiplier", multiplier, 255), TIMER("chain_until", combo_until),
    TIMER("stall_since", stall_since), TIMER("stall_until", stall_until),
    STRUCT("tansy", tansy, TANSY), STRUCT("glove", glove, GLOVE), STRUCT("beat", beat, BEAT), STRUCT("fight", fight, FIGHT),
    STRUCT("casting", casting, CASTING), STRUCT("chase", chase, CHASE), COUNTER("last_actor_id", last_actor_id, PLENTY),
    STRUCTS("actors", actors, ACTOR), STRUCTS("pulls", triggers, TRIGGER), STRUCTS("gears", decks, DECK_PROGRESS),
    {EACH("spent", spent), IS(BITS, INT32_MIN, INT32_MAX)},
    COUNTER("events.count", events.count, 1 << 30), STRUCTS("events.ring", events.ring, EVENT), {0}};
#undef OF
// clang-format on

static void list_word(Schema *schema, const SchemaField *member, size_t struct_offset, size_t offset)
{
    int16_t index = (int16_t)(offset / sizeof(int32_t));
    int16_t partner = (int16_t)((struct_offset + member->partner_offset) / sizeof(int32_t));
    schema->words[index] = (SchemaWord){member->low, member->high, partner, (uint8_t)member->word_kind};
    if (member->word_kind == WORD_POSITION)
        schema->positions[schema->position_count++] = index;
    if (member->word_kind == WORD_TIMER)
        schema->timers[schema->timer_count++] = index;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest
static void list_members(Schema *schema, ColumnNames *names, const SchemaField *members, size_t struct_offset,
                         const char *struct_name)
{
    for (const SchemaField *member = members; member->name; member++) {
        size_t stride = member->stride ? member->stride : member->size;
        for (size_t i = 0; i < member->size / stride; i++) {
            size_t offset = struct_offset + member->offset + i * stride;
            char name[COLUMN_NAME_SIZE] = "";
            if (names) {
                int length =
                    snprintf(name, sizeof name, "%s%s%s", struct_name, *struct_name ? "." : "", member->name);
                if (member->stride)
                    snprintf(name + length, sizeof name - (size_t)length, "[%zu]", i);
                memcpy(names->of[offset / sizeof(int32_t)], name, sizeof name);
            }
            if (member->members)
                list_members(schema, names, member->members, offset, name);
            else
                list_word(schema, member, struct_offset, offset);
        }
    }
}

bool schema_build(Schema *schema, ColumnNames *names)
{
    memset(schema, 0, sizeof *schema);
    list_members(schema, names, TABLEAU, 0, "");
    for (int32_t i = 0; i < TABLEAU_WORDS; i++) {
        if (schema->words[i].word_kind == WORD_UNLISTED)
            return false;
    }
    return true;
}

void schema_shift_time(const Schema *schema, Tableau *tableau, int32_t ticks)
{
    tableau->tick += ticks;
    for (int32_t i = 0; i < schema->timer_count; i++) {
        int32_t *timer = &tableau_words(tableau)[schema->timers[i]];
        if (*timer != 0)
            *timer += ticks;
    }
}
