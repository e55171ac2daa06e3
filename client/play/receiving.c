// What arrives from the server, and above all its snapshots.
#include "play/state.h"

#include "net/snapshot.h"
#include "net/vetting.h"

#include <string.h>

#define WELCOME_WAIT SECONDS(10)

// With both seats at one screen, it is Tansy who is predicted.
static void choose_own_seat(Play *play)
{
    const Tableau *newest = timeline_newest(&play->timeline);
    int32_t hero = newest ? newest->bill.hero_seat : 0;
    const bool *mine = play->company.mine;
    play->prediction.seat = mine[hero] ? hero : mine[1 - hero] ? 1 - hero : -1;
}

static void set_clocks(Play *play, int32_t clock, Micros round_trip)
{
    pace_start(&play->pace, play->now, clock, round_trip, play->sets_pace);
    // The server will have run these ticks before it could hear of them.
    prediction_skip_to(&play->prediction, (int32_t)pace_own_time(&play->pace));
    play->sent_tick = prediction_clock(&play->prediction);
    play->first_tick = play->sent_tick + 1;
}

// The first snapshot of a connection. What was known before is of no use to predict from.
static void begin_playing(Play *play, const Tableau *first)
{
    const Connection *connection = &play->connection;
    if (play->state == PLAY_RECONNECTING) {
        play->resumes++;
        play->reopenings += play->shown != connection->welcome.show;
    }
    if (play->shown != connection->welcome.show)
        play->bookmarks = 0;
    play->state = PLAY_ON;
    play->shown = connection->welcome.show;
    play->sets_pace = connection->welcome.sets_pace;
    play->programme = connection->programme;
    play->timeline.count = 0;
    timeline_add(&play->timeline, first);
    play->prediction.now = play->prediction.before = *first;
    memset(play->prediction.intents, 0, sizeof play->prediction.intents);
    play->easing = (Easing){0};
    play->gauge = (Gauge){.figures = play->gauge.figures};
    play->changed_tick = 0;
    choose_own_seat(play);
    event_queue_start(&play->events, first);
    set_clocks(play, first->bill.clock, connection->round_trip);
}

static void reconcile(Play *play, const Tableau *newest)
{
    if (newest->bill.clock > prediction_clock(&play->prediction))
        play->first_tick = newest->bill.clock + 1;
    event_queue_add_confirmed(&play->events, newest);
    Correction correction = prediction_redo(&play->prediction);
    easing_absorb(&play->easing, &play->prediction, correction);
    if (correction.body.x != 0 || correction.body.y != 0)
        event_queue_note_correction(&play->events);
    play->gauge.figures.corrections += correction.surprising;
}

static void hear_receipt(Play *play, const SnapshotHead *head)
{
    int32_t tick = head->clock + head->heard_ahead;
    if (!head->heard_any || tick < play->first_tick || tick > play->sent_tick ||
        tick <= play->sent_tick - PACE_HISTORY)
        return;
    pace_hear_receipt(&play->pace, head->clock, tick);
    if (!play->pace.stalled && head->waited_ticks < WAITED_LIMIT)
        gauge_note_receipt(&play->gauge, tick, head->waited_ticks, play->now);
}

static void note_newest(Play *play, const Tableau *newest)
{
    play->connection.silence = 0;
    choose_own_seat(play);
    play_prepare_way_back(play, newest);
    if (play->recorder)
        recorder_add_tableau(play->recorder, newest);
}

static void follow_newest(Play *play, const Tableau *newest, int32_t previous_clock)
{
    note_newest(play, newest);
    // A clock that has stood still, as a laptop's does asleep, would never find a tick due again.
    if (!play->sets_pace && newest->bill.clock > pace_own_time(&play->pace) + 1) {
        reconcile(play, newest);
        set_clocks(play, newest->bill.clock, MILLISECONDS(play->gauge.figures.rtt_ms));
    } else {
        pace_hear_snapshot(&play->pace, previous_clock);
        reconcile(play, newest);
    }
}

static bool hear_snapshot(Play *play, Reader *in)
{
    Connection *connection = &play->connection;
    bool first = play->state != PLAY_ON;
    int32_t previous_clock = first ? 0 : timeline_newest(&play->timeline)->bill.clock;
    SnapshotHead head;
    if (!snapshot_read_head(in, previous_clock, &head))
        return false;
    // A snapshot ahead of the welcome shows that the server has answered, and is sending that again.
    if (!connection->has_company && play->now - connection->asked_at < WELCOME_WAIT)
        connection->silence = 0;
    // It may have overtaken the welcome, come twice, or outlived its base.
    const Tableau *base =
        head.base_age > 0 && !first ? timeline_find(&play->timeline, head.clock - head.base_age) : NULL;
    if (!connection->has_company || (!first && timeline_find(&play->timeline, head.clock)) ||
        (head.base_age > 0 && !base))
        return true;
    Tableau tableau;
    if (!snapshot_read(in, &play->schema, &head, base, &tableau) ||
        !tableau_vet(&play->schema, &connection->programme, &tableau))
        return false;

    play->gauge.figures.snapshots++;
    if (first) {
        begin_playing(play, &tableau);
        note_newest(play, &tableau);
        return true;
    }
    hear_receipt(play, &head);
    if (timeline_add(&play->timeline, &tableau))
        follow_newest(play, &tableau, previous_clock);
    return true;
}

// While stages are being fetched, companies and pages are passed over: they come again with the second
// welcome.
static bool hear_company(Play *play, Reader *in)
{
    Connection *connection = &play->connection;
    Company company;
    if (!company_read(in, &company))
        return false;
    if (!connection->welcomed)
        return connection->fetching || connection->fetched;
    play->company = company;
    connection->has_company = true;
    choose_own_seat(play);
    return true;
}

static bool hear_packet(Play *play, Reader *in)
{
    Farewell farewell;
    switch (packet_kind(in)) {
    case SERVER_SNAPSHOT:
        return hear_snapshot(play, in);
    case SERVER_WELCOME:
        return play_hear_welcome(play, in);
    case SERVER_COMPANY:
        return hear_company(play, in);
    case SERVER_PAGE:
        return play_hear_page(play, in);
    case SERVER_PIECE:
        return play_hear_piece(play, in);
    case SERVER_FAREWELL:
        if (!farewell_read(in, &farewell))
            return false;
        play_hear_parting(play, farewell, play->connection.opened);
        return true;
    default:
        return false;
    }
}

static void hear_event(Play *play, const LinkEvent *event)
{
    Reader in = reader_on(event->bytes, event->size);
    switch (event->kind) {
    case LINK_OPENED:
        play_hear_opening(play);
        break;
    case LINK_PACKET:
        play->gauge.figures.bytes_down += (int64_t)event->size;
        if (!hear_packet(play, &in))
            play_fail(play, setback_of_nonsense(play->server.text));
        break;
    case LINK_CLOSED:
        play_hear_parting(play, call_hung_up(event), false);
        break;
    case LINK_NO_SUCH_HOST:
        if (!play_lose_line(play))
            play_fail(play, setback_of_no_such_host(play->server.text));
        break;
    }
}

void play_receive(Play *play)
{
    const Connection *connection = &play->connection;
    if (connection->link)
        connection->link->receive(connection->link);
    for (LinkEvent event; connection->link && connection->link->next(connection->link, &event);) {
        if (play->state != PLAY_FAILED)
            hear_event(play, &event);
    }
}
