#include "play/state.h"

#include "base/words.h"
#include "net/snapshot.h"
#include "net/vetting.h"

#define WELCOME_WAIT SECONDS(10)

// With both seats at one screen, it is Tansy who is predicted.
static void choose_own_seat(Play *play)
{
    const Tableau *newest = timeline_newest(&play->timeline);
    int32_t hero = newest ? newest->bill.hero_seat : 0;
    const bool *mine = play->company.mine;
    play->foresight.seat = mine[hero] ? hero : mine[1 - hero] ? 1 - hero : -1;
}

static void set_clocks(Play *play, int32_t clock, Micros round_trip)
{
    pace_start(&play->pace, play->now, clock, round_trip, play->sets_pace);
    // The server will have run these ticks before it could hear of them.
    foresight_skip_to(&play->foresight, (int32_t)pace_own_time(&play->pace));
    play->sent_tick = foresight_clock(&play->foresight);
    play->first_tick = play->sent_tick + 1;
}

static void begin_playing(Play *play, const Tableau *first)
{
    play->state = PLAY_ON;
    play->foresight.now = play->foresight.before = *first;
    crier_start(&play->crier, first);
    set_clocks(play, first->bill.clock, play->round_trip);
}

static void reconcile(Play *play, const Tableau *newest)
{
    if (newest->bill.clock > foresight_clock(&play->foresight))
        play->first_tick = newest->bill.clock + 1;
    crier_confirm(&play->crier, newest);
    Correction correction = foresight_redo(&play->foresight);
    easing_absorb(&play->easing, &play->foresight, correction);
    if (correction.body.x != 0 || correction.body.y != 0)
        crier_revise(&play->crier);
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

static bool hear_snapshot(Play *play, Reader *in)
{
    const Tableau *newest = timeline_newest(&play->timeline);
    int32_t previous_clock = newest ? newest->bill.clock : 0;
    SnapshotHead head;
    if (!snapshot_read_head(in, previous_clock, &head))
        return false;
    // The server has answered, then, and its welcome is being sent again.
    if (!play->has_company && play->now - play->asked_at < WELCOME_WAIT)
        play->silence = 0;
    // It may have overtaken the welcome, come twice, or outlived its base.
    const Tableau *base =
        head.base_age > 0 ? timeline_find(&play->timeline, head.clock - head.base_age) : NULL;
    if (!play->has_company || timeline_find(&play->timeline, head.clock) || (head.base_age > 0 && !base))
        return true;
    Tableau tableau;
    if (!snapshot_read(in, &play->schema, &head, base, &tableau) ||
        !tableau_vet(&play->schema, &play->programme, &tableau))
        return false;

    play->gauge.figures.snapshots++;
    if (newest)
        hear_receipt(play, &head);
    if (!timeline_add(&play->timeline, &tableau))
        return true;
    play->silence = 0;
    choose_own_seat(play);
    if (play->recorder)
        recorder_add_tableau(play->recorder, &tableau);
    if (!newest) {
        begin_playing(play, &tableau);
        return true;
    }
    // A clock that has stood still, as a laptop's does asleep, would never find a tick due again.
    if (!play->sets_pace && tableau.bill.clock > pace_own_time(&play->pace) + 1) {
        reconcile(play, &tableau);
        set_clocks(play, tableau.bill.clock, MILLISECONDS(play->gauge.figures.rtt_ms));
    } else {
        pace_hear_snapshot(&play->pace, previous_clock);
        reconcile(play, &tableau);
    }
    return true;
}

static bool hear_company(Play *play, Reader *in)
{
    Company company;
    if (!play->welcomed || !company_read(in, &company))
        return false;
    play->company = company;
    play->has_company = true;
    choose_own_seat(play);
    return true;
}

static bool hear_packet(Play *play, Reader *in)
{
    Page page;
    switch (packet_kind(in)) {
    case SERVER_SNAPSHOT:
        return hear_snapshot(play, in);
    case SERVER_WELCOME:
        return play_hear_welcome(play, in);
    case SERVER_COMPANY:
        return hear_company(play, in);
    case SERVER_FAREWELL:
        return play_hear_farewell(play, in);
    case SERVER_PAGE:
        if (!page_read(in, &page))
            return false;
        if (play->recorder)
            recorder_add_page(play->recorder, page.bytes, page.size);
        return true;
    default:
        return false;
    }
}

static void hear_event(Play *play, const LinkEvent *event)
{
    Packet packet;
    Reader in = reader_on(event->bytes, event->size);
    switch (event->kind) {
    case LINK_OPENED:
        play->opened = true;
        play->asked_at = play->now;
        play->silence = 0;
        join_write(&packet, &play->join);
        play_send(play, &packet, DELIVERY_CERTAIN);
        play->link->flush(play->link);
        break;
    case LINK_PACKET:
        play->gauge.figures.bytes_down += (int64_t)event->size;
        if (!hear_packet(play, &in))
            play_fail(play, TR("%s sent something that this program cannot read."), play->server_name);
        break;
    case LINK_CLOSED:
        play->opened = false;
        play_fail_for(play, event->reason);
        break;
    case LINK_NO_SUCH_HOST:
        play_fail(play, TR("Could not join %s: %s."), play->server_name, TR("no such host"));
        break;
    }
}

void play_listen(Play *play)
{
    play->link->receive(play->link);
    for (LinkEvent event; play->link->next(play->link, &event);) {
        if (play->state != PLAY_FAILED)
            hear_event(play, &event);
    }
}
