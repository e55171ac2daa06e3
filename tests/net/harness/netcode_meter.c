#include "harness/netcode_meter.h"

#include "client/net/interpolation.h"

#include "client/net/predictor.h"
#include "host/rooms.h"
#include "sim/actor.h"
#include "sim/behaviour.h"
#include "sim/body_collision.h"
#include "sim/glove.h"
#include "sim/safety_curtain.h"
#include "sim/stage.h"
#include "sim/tansy.h"
#include "sim/view.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { TRUTH_TICKS = 128, UNMATCHED_CAP = 256, MATCH_TIMEOUT_TICKS = 90, CONTACT_SLIP_TICKS = 2 };
// A body jumps if its step in a frame is this far from its true one. It freezes if it makes under a quarter
// of a true step of MOVING or more.
enum { JUMP = PX(5), MOVING = PX(1), STILL = FIXED_ONE / 8, SLACK = PX(10) };
// A hit that counts is seen within this many ticks of it, if at all.
enum { HIT_SLIP_TICKS = 40 };
enum { DRAWN_CAP = 512 };

// A press or a contact that one side has had, and the other not yet.
typedef struct {
    int32_t what, subject, tick, added_clock;
} Unmatched;

typedef struct {
    int32_t count;
    Unmatched entries[UNMATCHED_CAP];
} UnmatchedList;

typedef struct {
    Frame frame;
    double predicted_time, interpolated_time;
} DrawnFrame;

typedef struct {
    RecoilTotals *totals; // NULL if none is awaited
    int32_t id, frames;
    int32_t way; // of the knock-back, or 0 if it folds
} AwaitedRecoil;

typedef struct Meter Meter;

typedef struct {
    Meter *meter;
    int32_t seat;
    Bot *bot;
    UnmatchedList presses;
    int32_t ticks_this_frame;
    double frame_ticks;
    int32_t drawn_count, judged;
    DrawnFrame drawn[DRAWN_CAP];
} SeatMeter;

struct Meter {
    NetcodeTotals *totals;
    bool reduced_rate;
    int32_t clock, events_seen;
    UnmatchedList contacts, hits_seen, hits_counted;
    int32_t next_hit_seen_at;
    AwaitedRecoil recoils[ACTOR_CAP];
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
    // A sandbag's blow is not hers, and only its damage tells them apart.
    bool blow = kind == EVENT_STRUCK && event->value != rules->tuning->machinery.sandbag_damage;
    return blow || kind == EVENT_PARRIED || kind == EVENT_BOUNCE || kind == EVENT_CORK_DUCKED ||
           kind == EVENT_CORK_JUMPED || kind == EVENT_HURT || kind == EVENT_BUTTONS_LOST;
}

// The safety curtain folds what it has come down on, which is no blow of hers either.
static bool is_behind_curtain(const Rules *rules, const Tableau *tableau, const Event *event)
{
    Point at = {PX(event->x), PX(event->y)};
    ThingList close = level_things_close(rules->level, at);
    for (const int32_t *index = close.things; index < close.things + close.count; index++) {
        const Thing *thing = &rules->level->things[*index];
        if (thing->kind == THING_SAFETY_CURTAIN && box_contains(thing->box, at) &&
            curtain_state(rules, tableau, *index).phase == CURTAIN_DOWN)
            return true;
    }
    return false;
}

static Unmatched contact_of(const Meter *meter, const Event *event)
{
    // A flourish's subject is the multiplier, which is no part of the judging.
    bool flourish = event->kind >= EVENT_BOUNCE;
    return (Unmatched){event->kind, flourish ? 0 : event->subject, event->tick, meter->clock};
}

static Intent ask_bot(TestPlayer *player)
{
    return net_fixture_ask_bot(player, ((SeatMeter *)player->data)->bot);
}

static const ClockSync *clock_sync_of(const TestPlayer *player)
{
    return predictor_clock_sync(net_client_predictor(player->client));
}

static void await_recoils(Meter *meter, const Rules *rules, const Tableau *before, const Tableau *now)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *was = &before->actors[slot];
        const Actor *actor = &now->actors[slot];
        bool knocked_back = actor->pose == POSE_HURT && actor->pose_since == now->tick &&
                            !actor_type(rules, actor)->boss && now->tansy.swing == SWING_AHEAD &&
                            (now->tansy.swing_struck >> slot & 1U);
        if (actor->id != was->id || actor->card >= was->card || !(knocked_back || actor->pose == POSE_FOLDED))
            continue;
        int32_t way = actor->body.speed.x != 0 ? sign_i32(actor->body.speed.x) : now->tansy.facing;
        NetcodeTotals *totals = meter->totals;
        meter->recoils[slot] =
            (AwaitedRecoil){actor->id == now->glove.body_id ? &totals->puppet_recoils : &totals->ai_recoils,
                            actor->id, 0, knocked_back ? way : 0};
    }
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
    if (prediction_role(prediction) == ROLE_HERO)
        await_recoils(meter, &rules, &prediction->before, &prediction->now);
}

// The server makes a tick's own press first, and otherwise the oldest that is late. Returns how many ticks
// late, or -1.
static int32_t match_press(UnmatchedList *list, int32_t button, int32_t clock)
{
    if (unmatched_match(list, (Unmatched){button, 0, clock, 0}, 0) == 0)
        return 0;
    Unmatched *oldest = NULL;
    for (Unmatched *each = list->entries; each < list->entries + list->count; each++) {
        if (each->what == button && each->tick <= clock && (!oldest || each->tick < oldest->tick))
            oldest = each;
    }
    if (!oldest)
        return -1;
    int32_t slip = clock - oldest->tick;
    *oldest = list->entries[--list->count];
    return slip;
}

static void match_presses(SeatMeter *seat_meter, Intent applied)
{
    int32_t clock = seat_meter->meter->clock;
    SeatTotals *seat_totals = &seat_meter->meter->totals->seats[seat_meter->seat];
    for (int32_t button = 1; button <= BUTTON_ALL; button *= 2) {
        if (!(applied.pressed & button))
            continue;
        int32_t slip = match_press(&seat_meter->presses, button, clock);
        seat_totals->presses += slip >= 0;
        seat_totals->doubled += slip < 0;
        seat_totals->late += slip > 0;
    }
    int32_t lost = unmatched_expire(&seat_meter->presses, clock);
    seat_totals->presses += lost;
    seat_totals->lost += lost;
}

// Either half of a hit may come first: its being seen, or its being counted.
static void pair_hit(Meter *meter, Unmatched hit, UnmatchedList *own_half, UnmatchedList *other_half)
{
    unmatched_expire(own_half, meter->clock);
    if (unmatched_match(other_half, hit, HIT_SLIP_TICKS) >= 0)
        meter->totals->hits_seen_and_counted++;
    else
        unmatched_add(own_half, hit);
}

static void note_hit_counted(Meter *meter, const Rules *rules, const Event *hurt)
{
    const Tableau *now = &meter->truth[meter->clock % TRUTH_TICKS];
    int32_t notices = now->run.notices - meter->truth[(meter->clock - 1) % TRUTH_TICKS].run.notices;
    // A lost take earns its Notices whoever caused it.
    if (notices == (now->tansy.card == 0 ? rules->tuning->glove.take_notices : 0) || notices == 0)
        return;
    meter->totals->hits_counted++;
    pair_hit(meter, (Unmatched){hurt->subject, 0, meter->clock, meter->clock}, &meter->hits_counted,
             &meter->hits_seen);
}

// A crowd steps the rate down at once, and work that leaves none to spare keeps it down.
static void keep_server_busy(NetFixture *net)
{
    load_meter_update(&host_rooms(net->host)->load, net->now, FULL_RATE_CLIENT_LIMIT + 1);
    host_count_work(net->host, net->now + SECONDS(1) / TICKS_PER_SECOND);
}

static void note_server_tick(NetFixture *net)
{
    Meter *meter = net->data;
    if (meter->reduced_rate)
        keep_server_busy(net);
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
        if (event->kind == EVENT_HURT)
            note_hit_counted(meter, &rules, event);
        bool before_her_first_frame = meter->seats[0].drawn_count == 0;
        bool parried_a_sandbag =
            event->kind == EVENT_PARRIED && meter->events_seen + 1 < truth->events.count &&
            truth->events.ring[(meter->events_seen + 1) % EVENT_CAP].kind == EVENT_SANDBAG_LANDED;
        bool flattened = event->kind == EVENT_STRUCK && is_behind_curtain(&rules, truth, event);
        if (!is_contact(&rules, event) || before_her_first_frame || parried_a_sandbag || flattened)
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

static bool is_struck(const Rules *rules, const Actor *foe)
{
    return foe->pose == POSE_FOLDED || stage_predicts_recoil(rules, foe);
}

// The last tick on which a foe truly recoiled, of those that the hero's frame spans; or 0.
static int32_t last_recoil(const Meter *meter, const DrawnFrame *last, double ticks, int32_t slot)
{
    for (int32_t clock = (int32_t)ceil(last->predicted_time + ticks); clock > last->interpolated_time;
         clock--) {
        const Actor *foe = &meter->truth[clock % TRUTH_TICKS].actors[slot];
        if (foe->id == last->frame.tableau.actors[slot].id && is_struck(&last->frame.rules, foe))
            return clock;
    }
    return 0;
}

// She is meant to see a recoil as it happens, and then the foe at rest until interpolated time catches up.
static Point true_recoil_step(const Meter *meter, const DrawnFrame *last, double ticks, int32_t slot,
                              int32_t clock)
{
    if (meter->truth[clock % TRUTH_TICKS].actors[slot].pose == POSE_FOLDED)
        return (Point){0};
    Frame from;
    Frame to;
    truth_at(meter, &last->frame.rules, fmin(clock, last->predicted_time), &from);
    truth_at(meter, &last->frame.rules,
             fmax(fmin(clock, last->predicted_time + ticks), last->interpolated_time + ticks), &to);
    return step_of(&from, &to, slot);
}

static bool is_struck_about(const Meter *meter, double time, double ticks, int32_t slot)
{
    for (int32_t clock = (int32_t)ceil(time); clock <= (int32_t)ceil(time + ticks); clock++) {
        const Tableau *truth = &meter->truth[clock % TRUTH_TICKS];
        if (truth->actors[slot].pose == POSE_HURT && truth->actors[slot].pose_since == truth->tick)
            return true;
    }
    return false;
}

// The true step is over one frame's worth of time, so that a clock which lurches counts too.
static bool frame_is_rough(const Meter *meter, const DrawnFrame *last, const Frame *frame, double ticks)
{
    Frame true_before;
    Frame true_now;
    truth_at(meter, &frame->rules, last->interpolated_time, &true_before);
    truth_at(meter, &frame->rules, last->interpolated_time + ticks, &true_now);
    const Frame *const frames[4] = {&last->frame, frame, &true_before, &true_now};
    for (int i = 0; i < 4; i++) {
        if (frames[i]->tableau.cut != frame->tableau.cut || frames[i]->tableau.match.phase != PHASE_PLAY)
            return false;
    }
    for (int32_t slot = 0; slot <= ACTOR_CAP; slot++) {
        if (!is_another_body(frames, slot))
            continue;
        Point drawn = step_of(&last->frame, frame, slot);
        bool struck = frame->role == ROLE_HERO && is_struck(&frame->rules, &frame->tableau.actors[slot]);
        int32_t recoil = struck ? last_recoil(meter, last, ticks, slot) : 0;
        // The server puts a quick foe back to where she saw it, and that step is not one to be drawn.
        if (recoil != 0 && is_struck_about(meter, last->predicted_time, ticks, slot))
            continue;
        Point real = recoil != 0 ? true_recoil_step(meter, last, ticks, slot, recoil)
                                 : step_of(&true_before, &true_now, slot);
        Fixed distance = point_distance(real, (Point){0});
        if (point_distance(drawn, real) > JUMP ||
            (distance >= MOVING && point_distance(drawn, (Point){0}) < distance / 4))
            return true;
    }
    return false;
}

// Inside a wall, or standing still or running with no floor within a step of her.
static bool tansy_is_misplaced(const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    Box box = tansy_box(&frame->rules, tansy);
    if (level_blocks(frame->rules.level, box_grown(box, -SLACK, -SLACK)))
        return true;
    if (tansy->body.footing == FOOTING_AIR || tansy->body.deck != NO_THING || box.bottom % TILE != 0)
        return false;
    return !body_floor_at(&frame->rules, &frame->tableau, (Point){box.left - SLACK, box.bottom}) &&
           !body_floor_at(&frame->rules, &frame->tableau, (Point){box.right + SLACK, box.bottom});
}

static void measure_aim(const Meter *meter, const DrawnFrame *drawn)
{
    const Tableau *seen = &drawn->frame.tableau;
    Frame truth;
    truth_at(meter, &drawn->frame.rules, drawn->predicted_time, &truth);
    const Tansy *tansy = &truth.tableau.tansy;
    if (truth.tableau.cut != seen->cut || truth.tableau.match.phase != PHASE_PLAY ||
        tansy->state != TANSY_ON_STAGE)
        return;
    int32_t pixels =
        min_i32(fixed_to_pixels(point_distance(seen->tansy.body.at, tansy->body.at)), DISTANCE_CAP - 1);
    meter->totals->misplaced_frames += tansy_is_misplaced(&drawn->frame);
    meter->totals->aim_always.frames[pixels]++;
    meter->totals->aim_running.frames[pixels] +=
        tansy->body.footing != FOOTING_AIR &&
        abs_i32(tansy->body.speed.x) >= truth.rules.tuning->tansy.run_speed;
}

// A frame is judged once the server has run the ticks that it predicted.
static void judge_frames(SeatMeter *seat_meter)
{
    const Meter *meter = seat_meter->meter;
    SeatTotals *seat_totals = &meter->totals->seats[seat_meter->seat];
    for (; seat_meter->judged + 1 < seat_meter->drawn_count; seat_meter->judged++) {
        const DrawnFrame *last = &seat_meter->drawn[seat_meter->judged % DRAWN_CAP];
        const DrawnFrame *drawn = &seat_meter->drawn[(seat_meter->judged + 1) % DRAWN_CAP];
        if (fmax(drawn->predicted_time, last->predicted_time + seat_meter->frame_ticks) > meter->clock)
            return;
        if (last->interpolated_time <= 2 || drawn->frame.tableau.match.phase != PHASE_PLAY)
            continue;
        seat_totals->frames++;
        seat_totals->rough_frames += frame_is_rough(meter, last, &drawn->frame, seat_meter->frame_ticks);
        if (drawn->frame.role == ROLE_UNDERSTUDY)
            measure_aim(meter, drawn);
    }
}

static bool shows_recoil(const Frame *last, const Frame *frame, int32_t slot, int32_t way)
{
    Point step = step_of(last, frame, slot);
    int32_t pose = frame->tableau.actors[slot].pose;
    if (way == 0 || pose == POSE_FOLDED)
        return pose == POSE_FOLDED && point_distance(step, (Point){0}) < STILL;
    return pose == POSE_HURT && step.y < -STILL && step.x * way > -STILL;
}

static void time_recoils(Meter *meter, const Frame *last, const Frame *frame, double frame_ticks)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        AwaitedRecoil *awaited = &meter->recoils[slot];
        if (!awaited->totals)
            continue;
        double ticks = awaited->frames * frame_ticks;
        bool gone = frame->tableau.actors[slot].id != awaited->id || ticks > MATCH_TIMEOUT_TICKS;
        if (!gone && !shows_recoil(last, frame, slot, awaited->way)) {
            awaited->frames++;
            continue;
        }
        awaited->totals->blows++;
        awaited->totals->by_next_frame += !gone && awaited->frames <= 1;
        awaited->totals->total_ms += ticks * 1000 / TICKS_PER_SECOND;
        *awaited = (AwaitedRecoil){0};
    }
}

// As the Understudy would judge it: something of theirs that hurts is touching her, and she is not blinking.
static void note_hits_seen(Meter *meter, const Frame *frame)
{
    const Tableau *seen = &frame->tableau;
    if (seen->match.phase != PHASE_PLAY || seen->tansy.state != TANSY_ON_STAGE ||
        seen->tick < seen->tansy.grace_until || seen->match.clock < meter->next_hit_seen_at)
        return;
    for (const Actor *actor = seen->actors; actor < seen->actors + ACTOR_CAP; actor++) {
        const ActorType *type = actor_type(&frame->rules, actor);
        if (!actor_active(actor) || !(actor->flags & ACTOR_CUED) || type->touch_damage == 0 ||
            !actor_touches(type, actor->pose, true) ||
            (actor->aim == AIM_SECOND && behaviour_of(type)->second_move_is_harmless) ||
            !box_overlaps(actor_box(&frame->rules, actor), tansy_box(&frame->rules, &seen->tansy)))
            continue;
        meter->next_hit_seen_at = seen->match.clock + frame->rules.tuning->tansy.grace_ticks;
        meter->totals->hits_seen++;
        pair_hit(meter, (Unmatched){actor->type, 0, seen->match.clock, meter->clock}, &meter->hits_seen,
                 &meter->hits_counted);
        return;
    }
}

static void note_frame(TestPlayer *player)
{
    SeatMeter *seat_meter = player->data;
    Meter *meter = seat_meter->meter;
    const Frame *frame = player->frame;
    SeatTotals *seat_totals = &meter->totals->seats[seat_meter->seat];
    seat_totals->events_delivered += frame->event_count;
    seat_totals->drawn++;
    seat_totals->drawn_with_new_tick += seat_meter->ticks_this_frame > 0;
    seat_meter->ticks_this_frame = 0;
    seat_meter->frame_ticks = (double)TICKS_PER_SECOND / player->frames_per_second;
    if (frame->role == ROLE_UNDERSTUDY)
        note_hits_seen(meter, frame);
    else if (seat_meter->drawn_count > 0)
        time_recoils(meter, &seat_meter->drawn[(seat_meter->drawn_count - 1) % DRAWN_CAP].frame, frame,
                     seat_meter->frame_ticks);
    assert(seat_meter->drawn_count - seat_meter->judged < DRAWN_CAP);
    seat_meter->drawn[seat_meter->drawn_count++ % DRAWN_CAP] =
        (DrawnFrame){*frame, clock_sync_predicted_time(clock_sync_of(player)),
                     clock_sync_interpolated_time(clock_sync_of(player))};
    judge_frames(seat_meter);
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

static void add_client_totals(const NetClient *client, SeatTotals *totals)
{
    NetClientState state = net_client_state(client);
    assert(state == NET_CLIENT_PLAYING || state == NET_CLIENT_RECONNECTING);
    const NetStats *stats = net_client_stats(client);
    ConnectionTotals connection = server_connection_totals(net_client_connection(client));
    totals->snapshots += stats->snapshots;
    totals->corrections += stats->corrections;
    totals->reconnects += connection.reconnects + (state == NET_CLIENT_RECONNECTING);
    totals->bytes_up += connection.bytes_sent;
    totals->bytes_down += connection.bytes_received;
}

void netcode_measure(const NetcodeRun *run, NetcodeTotals *totals)
{
    Meter *meter = calloc(1, sizeof *meter);
    assert(meter);
    meter->totals = totals;
    meter->reduced_rate = run->reduced_rate;
    NetFixture *net = net_fixture_open_on(
        (HostOptions){.content = run->content, .max_rooms = 1, .seed = run->seed}, run->real);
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
        add_client_totals(net->players[seat].client, &totals->seats[seat]);
        bot_destroy(meter->seats[seat].bot);
    }
    net_fixture_close(net);
    free(meter);
}

int32_t distances_percentile(const Distances *distances, int32_t percent)
{
    int64_t all = 0;
    for (int32_t pixels = 0; pixels < DISTANCE_CAP; pixels++)
        all += distances->frames[pixels];
    int32_t pixels = 0;
    for (int64_t within = distances->frames[0]; within * 100 < all * percent;)
        within += distances->frames[++pixels];
    return pixels;
}
