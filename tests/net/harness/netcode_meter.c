#include "harness/netcode_meter.h"

#include "client/net/interpolation.h"

#include "client/net/predictor.h"
#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/view.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { TRUTH_TICKS = 128, UNMATCHED_CAP = 256, MATCH_TIMEOUT_TICKS = 90, CONTACT_SLIP_TICKS = 2 };
// A body jumps if its step in a frame is this far from its true one. It freezes if it makes under a quarter
// of a true step of MOVING or more.
enum { JUMP = PX(5), MOVING = PX(1) };

// A press or a contact that one side has had, and the other not yet.
typedef struct {
    int32_t what, subject, tick, added_clock;
} Unmatched;

typedef struct {
    int32_t count;
    Unmatched entries[UNMATCHED_CAP];
} UnmatchedList;

typedef struct Meter Meter;

typedef struct {
    Meter *meter;
    int32_t seat;
    Bot *bot;
    UnmatchedList presses;
    bool has_last;
    int32_t ticks_this_frame;
    double last_shown;
    Frame last;
} SeatMeter;

struct Meter {
    NetcodeTotals *totals;
    int32_t clock, events_seen;
    UnmatchedList contacts;
    SeatMeter seats[SEAT_COUNT];
    Tableau truth[TRUTH_TICKS];
};

static void unmatched_add(UnmatchedList *list, Unmatched entry)
{
    assert(list->count < UNMATCHED_CAP);
    list->entries[list->count++] = entry;
}

// Removes the entry that is nearest in time, and returns by how many ticks it missed; or -1.
static int32_t unmatched_match(UnmatchedList *list, Unmatched entry, int32_t most_slip)
{
    Unmatched *nearest = NULL;
    for (Unmatched *each = list->entries; each < list->entries + list->count; each++) {
        int32_t slip = abs_i32(each->tick - entry.tick);
        if (each->what == entry.what && each->subject == entry.subject && slip <= most_slip) {
            nearest = each;
            most_slip = slip;
        }
    }
    if (!nearest)
        return -1;
    *nearest = list->entries[--list->count];
    return most_slip;
}

// Removes those that were never matched, and returns how many.
static int32_t unmatched_expire(UnmatchedList *list, int32_t clock)
{
    int32_t before = list->count;
    for (int32_t i = list->count - 1; i >= 0; i--) {
        if (clock - list->entries[i].added_clock > MATCH_TIMEOUT_TICKS)
            list->entries[i] = list->entries[--list->count];
    }
    return before - list->count;
}

static bool is_contact(const Rules *rules, const Event *event)
{
    int32_t kind = event->kind;
    // What only a machine can hurt was not struck by her.
    bool blow =
        kind == EVENT_STRUCK && behaviour_of(&rules->cast->types[event->subject])->weak_side != WEAK_NOWHERE;
    return blow || kind == EVENT_PARRIED || kind == EVENT_BOUNCE || kind == EVENT_CORK_DUCKED ||
           kind == EVENT_CORK_JUMPED || kind == EVENT_HURT || kind == EVENT_BUTTONS_LOST;
}

static Unmatched contact_of(const Meter *meter, const Event *event)
{
    // A flourish's subject is the multiplier, which is no part of the judging.
    bool flourish = event->kind >= EVENT_BOUNCE;
    return (Unmatched){event->kind, flourish ? 0 : event->subject, event->tick, meter->clock};
}

static Intent ask_bot(TestPlayer *player)
{
    const Frame *frame = net_client_bot_frame(player->client);
    return bot_play(((SeatMeter *)player->data)->bot, &frame->rules, &frame->tableau, frame->role);
}

static const ClockSync *clock_sync_of(const TestPlayer *player)
{
    return predictor_clock_sync(net_client_predictor(player->client));
}

static void note_client_tick(TestPlayer *player)
{
    SeatMeter *seat_meter = player->data;
    Meter *meter = seat_meter->meter;
    const Prediction *prediction = predictor_prediction(net_client_predictor(player->client));
    SeatTotals *seat_totals = &meter->totals->seats[seat_meter->seat];
    seat_totals->ticks++;
    seat_meter->ticks_this_frame++;
    seat_totals->lag_ticks += lround(clock_sync_of(player)->lag);
    for (int32_t button = 1; button <= BUTTON_ALL; button *= 2) {
        if (player->intent.pressed & button)
            unmatched_add(&seat_meter->presses,
                          (Unmatched){button, 0, prediction_clock(prediction), meter->clock});
    }
    Rules rules = playlist_rules(prediction->playlist, prediction->now.match.act);
    for (int32_t n = prediction->before.events.count;
         seat_meter->seat == 0 && n < prediction->now.events.count; n++) {
        const Event *event = &prediction->now.events.ring[n % EVENT_CAP];
        if (is_contact(&rules, event))
            unmatched_add(&meter->contacts, contact_of(meter, event));
    }
}

static void match_presses(SeatMeter *seat_meter, Intent applied)
{
    int32_t clock = seat_meter->meter->clock;
    SeatTotals *seat_totals = &seat_meter->meter->totals->seats[seat_meter->seat];
    for (int32_t button = 1; button <= BUTTON_ALL; button *= 2) {
        if (!(applied.pressed & button))
            continue;
        int32_t slip =
            unmatched_match(&seat_meter->presses, (Unmatched){button, 0, clock, clock}, MATCH_TIMEOUT_TICKS);
        seat_totals->presses += slip >= 0;
        seat_totals->doubled += slip < 0;
        seat_totals->late += slip > 0;
    }
    int32_t lost = unmatched_expire(&seat_meter->presses, clock);
    seat_totals->presses += lost;
    seat_totals->lost += lost;
}

static void note_server_tick(NetFixture *net)
{
    Meter *meter = net->data;
    const Tableau *truth = net_fixture_server_state(net);
    Rules rules = show_rules(&net_fixture_room(net)->recorded.show);
    meter->clock = truth->match.clock;
    meter->truth[meter->clock % TRUTH_TICKS] = *truth;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        match_presses(&meter->seats[seat], net_fixture_applied_input(net).intents[seat]);
        meter->totals->seats[seat].events += truth->events.count - meter->events_seen;
    }
    for (; meter->events_seen < truth->events.count; meter->events_seen++) {
        const Event *event = &truth->events.ring[meter->events_seen % EVENT_CAP];
        if (!is_contact(&rules, event))
            continue;
        meter->totals->contacts++;
        meter->totals->contacts_agreed +=
            unmatched_match(&meter->contacts, contact_of(meter, event), CONTACT_SLIP_TICKS) >= 0;
    }
    meter->totals->contacts += unmatched_expire(&meter->contacts, meter->clock);
}

static void truth_at(const Meter *meter, const Rules *rules, double time, Frame *frame)
{
    int32_t clock = (int32_t)ceil(time);
    frame->rules = *rules;
    frame->tableau = meter->truth[clock % TRUTH_TICKS];
    frame->fraction = (float)(time - (clock - 1));
    interpolation_blend(&meter->truth[(clock - 1) % TRUTH_TICKS], frame->fraction, &frame->tableau);
}

// Slot ACTOR_CAP is Tansy's. A rider's step is measured along its deck.
static Point step_of(const Frame *from, const Frame *to, int32_t slot)
{
    const Body *was = slot == ACTOR_CAP ? &from->tableau.tansy.body : &from->tableau.actors[slot].body;
    const Body *is = slot == ACTOR_CAP ? &to->tableau.tansy.body : &to->tableau.actors[slot].body;
    Point carried =
        point_minus(interpolation_deck_offset(&to->rules, &to->tableau, to->fraction, is->deck),
                    interpolation_deck_offset(&to->rules, &from->tableau, from->fraction, is->deck));
    return point_minus(point_minus(is->at, was->at), carried);
}

static bool is_another_body(const Frame *const frames[4], int32_t slot)
{
    const Frame *drawn = frames[1];
    if (slot == ACTOR_CAP)
        return drawn->role != ROLE_HERO;
    const Actor *actor = &drawn->tableau.actors[slot];
    for (int i = 0; i < 4; i++) {
        bool own = drawn->role == ROLE_UNDERSTUDY && glove_body(&frames[i]->tableau) == slot;
        if (own || frames[i]->tableau.actors[slot].id != actor->id)
            return false;
    }
    return actor->id != 0 && actor->pose != POSE_GONE &&
           box_contains(view_box(&drawn->tableau), actor->body.at);
}

// The true step is over one frame's worth of time, so that a clock which lurches counts too.
static bool frame_is_rough(const SeatMeter *seat_meter, const Frame *frame, double ticks)
{
    Frame true_before;
    Frame true_now;
    truth_at(seat_meter->meter, &frame->rules, seat_meter->last_shown, &true_before);
    truth_at(seat_meter->meter, &frame->rules, seat_meter->last_shown + ticks, &true_now);
    const Frame *const frames[4] = {&seat_meter->last, frame, &true_before, &true_now};
    for (int i = 0; i < 4; i++) {
        if (frames[i]->tableau.cut != frame->tableau.cut || frames[i]->tableau.match.phase != PHASE_PLAY)
            return false;
    }
    for (int32_t slot = 0; slot <= ACTOR_CAP; slot++) {
        if (!is_another_body(frames, slot))
            continue;
        Point drawn = step_of(&seat_meter->last, frame, slot);
        Point real = step_of(&true_before, &true_now, slot);
        Fixed distance = point_distance(real, (Point){0});
        if (point_distance(drawn, real) > JUMP ||
            (distance >= MOVING && point_distance(drawn, (Point){0}) < distance / 4))
            return true;
    }
    return false;
}

static void note_frame(TestPlayer *player)
{
    SeatMeter *seat_meter = player->data;
    SeatTotals *seat_totals = &seat_meter->meter->totals->seats[seat_meter->seat];
    double shown = clock_sync_interpolated_time(clock_sync_of(player));
    double ticks = (double)TICKS_PER_SECOND / player->frames_per_second;
    seat_totals->events_delivered += player->frame->event_count;
    seat_totals->drawn++;
    seat_totals->drawn_with_new_tick += seat_meter->ticks_this_frame > 0;
    seat_meter->ticks_this_frame = 0;
    if (seat_meter->has_last && seat_meter->last_shown > 2 &&
        player->frame->tableau.match.phase == PHASE_PLAY) {
        seat_totals->frames++;
        bool ahead_of_truth = seat_meter->last_shown + ticks > seat_meter->meter->clock;
        seat_totals->rough_frames += !ahead_of_truth && frame_is_rough(seat_meter, player->frame, ticks);
    }
    seat_meter->has_last = true;
    seat_meter->last = *player->frame;
    seat_meter->last_shown = shown;
}

static void seat_bot(NetFixture *net, const NetcodeRun *run, int32_t seat, SeatMeter *seat_meter)
{
    TestPlayer *player =
        net_fixture_join(net, join_options_for(run->content, (SeatChoice)seat, run->stage), run->conditions);
    seat_meter->bot =
        bot_create_with_cache(run->nav_cache, seat == 0 ? run->hero_skill : SKILL_AVERAGE, run->seed);
    player->data = seat_meter;
    player->controller = ask_bot;
    player->after_tick = note_client_tick;
    player->after_frame = note_frame;
    if (run->frames_per_second)
        player->frames_per_second = run->frames_per_second;
}

void netcode_measure(const NetcodeRun *run, NetcodeTotals *totals)
{
    Meter *meter = calloc(1, sizeof *meter);
    assert(meter);
    meter->totals = totals;
    NetFixture *net =
        net_fixture_open((HostOptions){.content = run->content, .max_rooms = 1, .seed = run->seed});
    net->data = meter;
    net->after_tick = note_server_tick;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        meter->seats[seat].meter = meter;
        meter->seats[seat].seat = seat;
        if (seat == 0 || run->understudy)
            seat_bot(net, run, seat, &meter->seats[seat]);
    }
    for (int32_t second = 0; second < run->seconds; second++) {
        net_fixture_run(net, SECONDS(1));
        if (net_fixture_room(net) && net_fixture_server_state(net)->match.outcome != OUTCOME_NONE)
            break;
    }
    totals->shows++;
    totals->wins += net_fixture_server_state(net)->match.outcome == OUTCOME_WON;
    for (int32_t seat = 0; seat < net->player_count; seat++) {
        assert(net_client_state(net->players[seat].client) == NET_CLIENT_PLAYING);
        const NetStats *stats = net_client_stats(net->players[seat].client);
        SeatTotals *seat_totals = &totals->seats[seat];
        seat_totals->snapshots += stats->snapshots;
        seat_totals->corrections += stats->corrections;
        json_t *report = net_client_report(net->players[seat].client);
        seat_totals->bytes_up += json_integer_value(json_object_get(report, "bytes_up"));
        seat_totals->bytes_down += json_integer_value(json_object_get(report, "bytes_down"));
        json_decref(report);
        bot_destroy(meter->seats[seat].bot);
    }
    net_fixture_close(net);
    free(meter);
}
