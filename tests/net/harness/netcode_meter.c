#include "harness/netcode_meter.h"

#include "client/net/interpolation.h"

#include "client/net/predictor.h"
#include "sim/glove.h"
#include "sim/view.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { TRUTH_TICKS = 128, OPEN_CAP = 256, SETTLE_TICKS = 90, CONTACT_SLIP_TICKS = 2 };
// A body jumps if its step in a frame is this far from its true one. It freezes if it makes under a quarter
// of a true step of MOVING or more.
enum { JUMP = PX(5), MOVING = PX(1) };

// A press or a contact that one side has had, and the other not yet.
typedef struct {
    int32_t what, subject, tick, opened_clock;
} Open;

typedef struct {
    int32_t count;
    Open entries[OPEN_CAP];
} Ledger;

typedef struct Meter Meter;

typedef struct {
    Meter *meter;
    int32_t seat;
    Bot *bot;
    Ledger presses;
    bool has_last;
    int32_t ticks_this_frame;
    double last_shown;
    Frame last;
} Watcher;

struct Meter {
    NetcodeTotals *totals;
    int32_t clock, events_seen;
    Ledger contacts;
    Watcher watchers[SEAT_COUNT];
    Tableau truth[TRUTH_TICKS];
};

static void ledger_open(Ledger *ledger, Open entry)
{
    assert(ledger->count < OPEN_CAP);
    ledger->entries[ledger->count++] = entry;
}

// Closes the entry that is nearest in time, and returns by how many ticks it missed; or -1.
static int32_t ledger_close(Ledger *ledger, Open entry, int32_t most_slip)
{
    Open *nearest = NULL;
    for (Open *open = ledger->entries; open < ledger->entries + ledger->count; open++) {
        int32_t slip = abs_i32(open->tick - entry.tick);
        if (open->what == entry.what && open->subject == entry.subject && slip <= most_slip) {
            nearest = open;
            most_slip = slip;
        }
    }
    if (!nearest)
        return -1;
    *nearest = ledger->entries[--ledger->count];
    return most_slip;
}

// Returns how many have waited in vain.
static int32_t ledger_expire(Ledger *ledger, int32_t clock)
{
    int32_t before = ledger->count;
    for (int32_t i = ledger->count - 1; i >= 0; i--) {
        if (clock - ledger->entries[i].opened_clock > SETTLE_TICKS)
            ledger->entries[i] = ledger->entries[--ledger->count];
    }
    return before - ledger->count;
}

static bool is_contact(const Rules *rules, const Event *event)
{
    int32_t kind = event->kind;
    // Only a sandbag hurts the Moon, and that is no blow of hers.
    bool blow = kind == EVENT_STRUCK && rules->cast->types[event->subject].behaviour != BEHAVIOUR_MOON;
    return blow || kind == EVENT_PARRIED || kind == EVENT_BOUNCE || kind == EVENT_CORK_DUCKED ||
           kind == EVENT_CORK_JUMPED || kind == EVENT_HURT || kind == EVENT_BUTTONS_LOST;
}

static Open contact_of(const Meter *meter, const Event *event)
{
    // A flourish's subject is the multiplier, which is no part of the judging.
    bool flourish = event->kind >= EVENT_BOUNCE;
    return (Open){event->kind, flourish ? 0 : event->subject, event->tick, meter->clock};
}

static Intent ask_bot(TestPlayer *player)
{
    const Frame *sight = net_client_bot_frame(player->client);
    return bot_play(((Watcher *)player->data)->bot, &sight->rules, &sight->tableau, sight->role);
}

static const ClockSync *clock_sync_of(const TestPlayer *player)
{
    return predictor_clock_sync(net_client_predictor(player->client));
}

static void note_client_tick(TestPlayer *player)
{
    Watcher *watcher = player->data;
    Meter *meter = watcher->meter;
    const Prediction *prediction = predictor_prediction(net_client_predictor(player->client));
    SeatTotals *figures = &meter->totals->seats[watcher->seat];
    figures->ticks++;
    watcher->ticks_this_frame++;
    figures->lag_ticks += lround(clock_sync_of(player)->lag);
    for (int32_t button = 1; button <= BUTTON_ALL; button *= 2) {
        if (player->intent.pressed & button)
            ledger_open(&watcher->presses, (Open){button, 0, prediction_clock(prediction), meter->clock});
    }
    Rules rules = playlist_rules(prediction->playlist, prediction->now.match.act);
    for (int32_t n = prediction->before.events.count; watcher->seat == 0 && n < prediction->now.events.count;
         n++) {
        const Event *event = &prediction->now.events.ring[n % EVENT_CAP];
        if (is_contact(&rules, event))
            ledger_open(&meter->contacts, contact_of(meter, event));
    }
}

static void settle_presses(Watcher *watcher, Intent applied)
{
    int32_t clock = watcher->meter->clock;
    SeatTotals *figures = &watcher->meter->totals->seats[watcher->seat];
    for (int32_t button = 1; button <= BUTTON_ALL; button *= 2) {
        if (!(applied.pressed & button))
            continue;
        int32_t slip = ledger_close(&watcher->presses, (Open){button, 0, clock, clock}, SETTLE_TICKS);
        figures->presses += slip >= 0;
        figures->doubled += slip < 0;
        figures->late += slip > 0;
    }
    int32_t lost = ledger_expire(&watcher->presses, clock);
    figures->presses += lost;
    figures->lost += lost;
}

static void note_server_tick(NetFixture *net)
{
    Meter *meter = net->data;
    const Tableau *truth = net_fixture_server_state(net);
    Rules rules = show_rules(&net_fixture_room(net)->recorded.show);
    meter->clock = truth->match.clock;
    meter->truth[meter->clock % TRUTH_TICKS] = *truth;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        settle_presses(&meter->watchers[seat], net_fixture_applied_input(net).intents[seat]);
        meter->totals->seats[seat].events += truth->events.count - meter->events_seen;
    }
    for (; meter->events_seen < truth->events.count; meter->events_seen++) {
        const Event *event = &truth->events.ring[meter->events_seen % EVENT_CAP];
        if (!is_contact(&rules, event))
            continue;
        meter->totals->contacts++;
        meter->totals->contacts_agreed +=
            ledger_close(&meter->contacts, contact_of(meter, event), CONTACT_SLIP_TICKS) >= 0;
    }
    meter->totals->contacts += ledger_expire(&meter->contacts, meter->clock);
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
static bool frame_is_rough(const Watcher *watcher, const Frame *frame, double ticks)
{
    Frame true_before;
    Frame true_now;
    truth_at(watcher->meter, &frame->rules, watcher->last_shown, &true_before);
    truth_at(watcher->meter, &frame->rules, watcher->last_shown + ticks, &true_now);
    const Frame *const frames[4] = {&watcher->last, frame, &true_before, &true_now};
    for (int i = 0; i < 4; i++) {
        if (frames[i]->tableau.cut != frame->tableau.cut || frames[i]->tableau.match.phase != PHASE_PLAY)
            return false;
    }
    for (int32_t slot = 0; slot <= ACTOR_CAP; slot++) {
        if (!is_another_body(frames, slot))
            continue;
        Point drawn = step_of(&watcher->last, frame, slot);
        Point real = step_of(&true_before, &true_now, slot);
        Fixed way = point_distance(real, (Point){0});
        if (point_distance(drawn, real) > JUMP ||
            (way >= MOVING && point_distance(drawn, (Point){0}) < way / 4))
            return true;
    }
    return false;
}

static void note_frame(TestPlayer *player)
{
    Watcher *watcher = player->data;
    SeatTotals *figures = &watcher->meter->totals->seats[watcher->seat];
    double shown = clock_sync_interpolated_time(clock_sync_of(player));
    double ticks = (double)TICKS_PER_SECOND / player->frames_per_second;
    figures->events_delivered += player->frame->event_count;
    figures->drawn++;
    figures->drawn_with_new_tick += watcher->ticks_this_frame > 0;
    watcher->ticks_this_frame = 0;
    if (watcher->has_last && watcher->last_shown > 2 && player->frame->tableau.match.phase == PHASE_PLAY) {
        figures->frames++;
        bool ahead_of_truth = watcher->last_shown + ticks > watcher->meter->clock;
        figures->rough_frames += !ahead_of_truth && frame_is_rough(watcher, player->frame, ticks);
    }
    watcher->has_last = true;
    watcher->last = *player->frame;
    watcher->last_shown = shown;
}

static void seat_bot(NetFixture *net, const NetcodeRun *run, int32_t seat, Watcher *watcher)
{
    TestPlayer *player =
        net_fixture_join(net, join_options_for(run->content, (SeatChoice)seat, run->stage), run->conditions);
    watcher->bot =
        bot_create_with_cache(run->nav_cache, seat == 0 ? run->hero_skill : SKILL_AVERAGE, run->seed);
    player->data = watcher;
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
        meter->watchers[seat].meter = meter;
        meter->watchers[seat].seat = seat;
        if (seat == 0 || run->understudy)
            seat_bot(net, run, seat, &meter->watchers[seat]);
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
        const NetStats *line = net_client_stats(net->players[seat].client);
        SeatTotals *figures = &totals->seats[seat];
        figures->snapshots += line->snapshots;
        figures->corrections += line->corrections;
        json_t *report = net_client_report(net->players[seat].client);
        figures->bytes_up += json_integer_value(json_object_get(report, "bytes_up"));
        figures->bytes_down += json_integer_value(json_object_get(report, "bytes_down"));
        json_decref(report);
        bot_destroy(meter->watchers[seat].bot);
    }
    net_fixture_close(net);
    free(meter);
}
