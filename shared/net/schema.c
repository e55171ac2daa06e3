#include "net/schema.h"

#include "sim/intent.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

// Wide enough for any show, and narrow enough that the sim's sums of a few cannot overflow.
enum {
    FAR = 1 << 28,
    FAST = PX(256),
    LATE = 1 << 29,
    PLENTY = 1 << 28,
    SOME = 1 << 16,
};

typedef struct Member Member;

// A list of members ends with one that has no name.
struct Member {
    const char *name;
    size_t offset, size, stride; // stride is 0 unless it is an array
    const Member *members;       // of a struct
    Sense sense;
    int32_t low, high;
    size_t partner_offset;
};

// OF names the struct that is being described. Replays store these names, so a renamed member reads as 0
// from older ones, and an enum may only grow at its end.
#define AT(member) .name = #member, .offset = offsetof(OF, member), .size = sizeof(((OF *)0)->member)
#define EACH(member) AT(member), .stride = sizeof(((OF *)0)->member[0])
#define IS(kind, from, to) .sense = SENSE_##kind, .low = (from), .high = (to)

#define CHOICE(member, count)                                                                                \
    {                                                                                                        \
        AT(member), IS(CHOICE, 0, (count)-1)                                                                 \
    }
#define FLAG(member) CHOICE(member, 2)
#define FACING(member)                                                                                       \
    {                                                                                                        \
        AT(member), IS(CHOICE, -1, 1)                                                                        \
    }
#define COUNT(member, most)                                                                                  \
    {                                                                                                        \
        AT(member), IS(COUNT, 0, most)                                                                       \
    }
#define SPEED(member)                                                                                        \
    {                                                                                                        \
        AT(member), IS(FIXED, -FAST, FAST)                                                                   \
    }
#define SPOT(member)                                                                                         \
    {                                                                                                        \
        AT(member), IS(FIXED, -FAR, FAR)                                                                     \
    }
#define PLACE(member, speed)                                                                                 \
    {                                                                                                        \
        AT(member), IS(PLACE, -FAR, FAR), .partner_offset = offsetof(OF, speed)                              \
    }
#define TIMER(member)                                                                                        \
    {                                                                                                        \
        AT(member), IS(TIMER, -LATE, LATE)                                                                   \
    }
#define THING(member)                                                                                        \
    {                                                                                                        \
        AT(member), IS(THING, 0, THING_CAP - 1)                                                              \
    }
#define DECK(member)                                                                                         \
    {                                                                                                        \
        AT(member), IS(DECK, 0, THING_CAP - 1)                                                               \
    }
#define STRUCT(member, list)                                                                                 \
    {                                                                                                        \
        AT(member), .members = (list)                                                                        \
    }
#define STRUCTS(member, list)                                                                                \
    {                                                                                                        \
        EACH(member), .members = (list)                                                                      \
    }

// clang-format off
#define OF Body
static const Member BODY[] = {
    PLACE(at.x, speed.x), PLACE(at.y, speed.y), SPEED(speed.x), SPEED(speed.y),
    CHOICE(footing, FOOTING_COUNT), DECK(deck), {0}};
#undef OF

#define OF Shot
static const Member SHOT[] = {
    PLACE(at.x, speed), SPOT(at.y), SPEED(speed), TIMER(until), DECK(deck),
    COUNT(ricocheted, SOME), COUNT(last_struck, PLENTY), {0}};
#undef OF

#define OF Tansy
static const Member TANSY[] = {
    STRUCT(body, BODY), FACING(facing), CHOICE(state, TANSY_STATE_COUNT), TIMER(state_since),
    COUNT(card, SOME), CHOICE(weapon, WEAPON_COUNT), FLAG(ducking), FLAG(gliding), FLAG(rising),
    TIMER(early_jump_until), TIMER(late_jump_until), TIMER(early_attack_until),
    CHOICE(swing, SWING_COUNT), TIMER(swing_since),
    {AT(swing_struck), IS(BITS, INT32_MIN, INT32_MAX)},
    TIMER(stagger_until), TIMER(grace_until), TIMER(mend_at), THING(using), STRUCT(shot, SHOT), {0}};
#undef OF

#define OF Actor
static const Member ACTOR[] = {
    COUNT(id, PLENTY), {AT(part), IS(PART, 0, PART_CAP - 1)}, THING(thing), STRUCT(body, BODY),
    FACING(facing), CHOICE(aim, AIM_COUNT), CHOICE(pose, POSE_COUNT), TIMER(pose_since),
    COUNT(card, SOME), TIMER(ready_at), COUNT(attacks, 255), CHOICE(flags, ACTOR_FLAGS_ALL + 1), {0}};
#undef OF

#define OF Glove
static const Member GLOVE[] = {
    FLAG(present), PLACE(at.x, speed.x), PLACE(at.y, speed.y), SPEED(speed.x), SPEED(speed.y),
    COUNT(body_id, PLENTY), COUNT(control, UINT8_MAX), COUNT(cues, 255), TIMER(refill_since),
    SPOT(card.x), SPOT(card.y), TIMER(card_due), CHOICE(placard, PLACARD_COUNT), TIMER(placard_until), {0}};
#undef OF

#define OF Pull
static const Member PULL[] = {THING(thing), TIMER(since), FLAG(cued), {0}};
#undef OF

#define OF Gear
static const Member GEAR[] = {PLACE(progress, step), {AT(step), IS(CHOICE, -GEAR_STEP, GEAR_STEP)}, {0}};
#undef OF

#define OF Beat
static const Member BEAT[] = {
    COUNT(count, PLENTY), TIMER(since), COUNT(length_ticks, SOME), CHOICE(movement, MOVEMENT_COUNT),
    COUNT(movement_beat, PLENTY), COUNT(blows, 1024), {0}};
#undef OF

#define OF Run
static const Member RUN[] = {
    COUNT(applause, 1 << 30), COUNT(jeers, SOME), COUNT(takes, SOME), COUNT(buttons, SOME),
    CHOICE(tricks, 1 << TRICK_COUNT), CHOICE(items, 1 << ITEM_COUNT), COUNT(secrets, PLENTY),
    COUNT(hits_taken, 1 << 30), COUNT(stages_cleared, SOME), COUNT(earlier_ticks, 1 << 30),
    COUNT(notices, 1 << 30), COUNT(possessions, 1 << 30), FLAG(second_house), FLAG(tampered), {0}};
#undef OF

#define OF Seat
static const Member SEAT[] = {
    FLAG(present), COUNT(pauses_left, SOME), FLAG(ready), {EACH(offers), IS(CHOICE, 0, NO_TRICK)},
    COUNT(picks_left, SOME), COUNT(applause, 1 << 30), COUNT(notices, 1 << 30), {0}};
#undef OF

#define OF Bill
static const Member BILL[] = {
    {AT(clock), IS(HEADER, 0, LATE)}, COUNT(epoch, LATE), CHOICE(act, ACT_REHEARSAL + 1),
    CHOICE(phase, PHASE_COUNT), COUNT(phase_since, LATE), COUNT(phase_until, LATE),
    CHOICE(outcome, OUTCOME_COUNT), CHOICE(hero_seat, SEAT_COUNT), CHOICE(paused_by, SEAT_COUNT),
    CHOICE(double_bill, 3), COUNT(bookmarks, LATE), STRUCTS(seats, SEAT), {0}};
#undef OF

#define OF Event
static const Member EVENT[] = {
    CHOICE(kind, EVENT_KIND_COUNT), COUNT(subject, THING_CAP - 1), {AT(value), IS(COUNT, -PLENTY, PLENTY)},
    TIMER(tick), {AT(x), IS(COUNT, -FAR / FIXED_ONE, FAR / FIXED_ONE)},
    {AT(y), IS(COUNT, -FAR / FIXED_ONE, FAR / FIXED_ONE)}, {0}};
#undef OF

#define OF Tableau
static const Member TABLEAU[] = {
    STRUCT(bill, BILL), STRUCT(run, RUN), STRUCT(opening, RUN),
    {AT(tick), IS(HEADER, 0, LATE)}, COUNT(cut, LATE), CHOICE(room, ROOM_CAP), SPOT(view.x), SPOT(view.y),
    THING(chalk_mark), FLAG(invulnerable), COUNT(multiplier, 255), TIMER(chain_until),
    TIMER(stall_since), TIMER(stall_until),
    STRUCT(tansy, TANSY), STRUCT(glove, GLOVE), STRUCT(beat, BEAT), COUNT(last_actor_id, PLENTY),
    STRUCTS(actors, ACTOR), STRUCTS(pulls, PULL), STRUCTS(gears, GEAR),
    {EACH(spent), IS(BITS, INT32_MIN, INT32_MAX)},
    COUNT(events.count, 1 << 30), STRUCTS(events.ring, EVENT), {0}};
#undef OF
// clang-format on

static void list_word(Schema *schema, const Member *member, size_t struct_offset, size_t offset)
{
    int16_t index = (int16_t)(offset / sizeof(int32_t));
    int16_t partner = (int16_t)((struct_offset + member->partner_offset) / sizeof(int32_t));
    schema->words[index] = (Word){member->low, member->high, partner, (uint8_t)member->sense};
    if (member->sense == SENSE_PLACE)
        schema->places[schema->place_count++] = index;
    if (member->sense == SENSE_TIMER)
        schema->timers[schema->timer_count++] = index;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest
static void list_members(Schema *schema, WordNames *names, const Member *members, size_t struct_offset,
                         const char *struct_name)
{
    for (const Member *member = members; member->name; member++) {
        size_t stride = member->stride ? member->stride : member->size;
        for (size_t i = 0; i < member->size / stride; i++) {
            size_t offset = struct_offset + member->offset + i * stride;
            char name[WORD_NAME_SIZE] = "";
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

bool schema_build(Schema *schema, WordNames *names)
{
    memset(schema, 0, sizeof *schema);
    list_members(schema, names, TABLEAU, 0, "");
    for (int32_t i = 0; i < TABLEAU_WORDS; i++) {
        if (schema->words[i].sense == SENSE_UNLISTED)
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
