// All that a server hears once hands are shaken, from several clients at once, through the real Host.
#include "fuzz.h"

#include "harness/caller.h"
#include "harness/traffic.h"
#include "host/state.h"
#include "net/seal.h"
#include "play/inquiry.h"

#include <assert.h>

#define PASSWORD "greasepaint"

// A step's byte is one of these times CALLERS, plus the caller.
enum {
    STEP_SAY,
    STEP_SAY_WITH_PASSWORD,
    STEP_TICK,
    STEP_DROP,
    STEP_WAIT_LONG,
    STEP_ASK_PASSWORD,
    STEP_COUNT
};
enum { CALLERS = 4, HANDSHAKE_CAP = 12, TICK_CAP = 400 };

static const Content *content;
static Traffic taken_down;
static bool (*sealed_next)(Link *link, LinkEvent *event);

static void say(Link *link, const TrafficStep *step, bool with_password)
{
    Reader in = reader_on(step->bytes, step->size);
    Join join;
    if (with_password && packet_kind(&in) == CLIENT_JOIN && join_read(&in, &join)) {
        join.proof.given = true;
        seal_prove(link, 0, PASSWORD, join.proof.bytes);
        Packet packet;
        join_write(&packet, &join);
        packet_send(&packet, link, 0, DELIVERY_CERTAIN);
    } else if (step->size <= PACKET_CAP) {
        link->send(link, 0, step->bytes, step->size, DELIVERY_CERTAIN);
    }
}

static void check_books(const Host *host)
{
    int32_t here = 0;
    int32_t seated = 0;
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        const GameRoom *room = host->rooms[place];
        assert(!room || (room->guest_count + room->away_count > 0 && guest_has_place(room->in_charge)));
        for (int32_t i = 0; room && i < GUEST_CAP; i++) {
            const Guest *guest = &room->guests[i];
            assert(!guest->here || host->callers[guest->peer].guest == guest);
            here += guest->here;
            seated += guest->here ? game_room_seats_held(room, guest) : 0;
        }
    }
    assert(here == host->joined_count && seated == host->player_count && here <= host->caller_count);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    traffic_fix_chance();
    Tryout *tryout = tryout_open((HostOptions){.content = content, .max_rooms = 2, .in_players_game = true});
    Link *links[CALLERS] = {0};
    int32_t ticks = 0;
    for (TrafficStep step; traffic_next(&bytes, &size, &step) && ticks < TICK_CAP;) {
        Link **link = &links[step.what % CALLERS];
        int kind = step.what / CALLERS % STEP_COUNT;
        if (kind <= STEP_SAY_WITH_PASSWORD && !*link && tryout->caller_count < HANDSHAKE_CAP)
            *link = caller_shake_hands(tryout);
        if (kind <= STEP_SAY_WITH_PASSWORD && *link) {
            say(*link, &step, kind == STEP_SAY_WITH_PASSWORD);
        } else if (kind == STEP_DROP && *link) {
            (*link)->hang_up(*link, 0, 0);
            *link = NULL;
        } else if (kind == STEP_ASK_PASSWORD) {
            tryout->host->options.password = PASSWORD;
        } else if (kind == STEP_WAIT_LONG) {
            tryout->now += SECONDS(HOLD_SECONDS / 2);
            tryout->host->schedule.origin += SECONDS(HOLD_SECONDS / 2); // the rooms do not catch up
        } else {
            tryout_run(tryout, SECONDS(1) / TICKS_PER_SECOND);
            ticks++;
        }
        host_serve(tryout->host, tryout->now);
        check_books(tryout->host);
    }
    tryout_close(tryout);
}

static bool take_down(Link *link, LinkEvent *event)
{
    if (!sealed_next(link, event))
        return false;
    int caller = event->peer % CALLERS;
    if (event->kind == LINK_PACKET)
        traffic_add(&taken_down, CALLERS * STEP_SAY_WITH_PASSWORD + caller, event->bytes, event->size);
    if (event->kind != LINK_OPENED)
        traffic_add(&taken_down, CALLERS * (event->kind == LINK_PACKET ? STEP_TICK : STEP_DROP) + caller,
                    NULL, 0);
    return true;
}

static void add_seed(Seeds *seeds, PlayRequest request, bool restarts)
{
    traffic_fix_chance();
    Tryout *tryout = tryout_open((HostOptions){.content = content, .max_rooms = 2});
    Content bare = *content;
    bare.stage_count = 0;
    Player *hero = tryout_join(tryout, request, PERFECT_LINE);
    tryout_mash_keys(tryout, hero);
    if (restarts) {
        tryout_run(tryout, MILLISECONDS(200));
        tryout_restart(tryout);
    }
    taken_down.size = 0;
    if (request.unlisted)
        traffic_add(&taken_down, CALLERS * STEP_ASK_PASSWORD, NULL, 0);
    sealed_next = tryout->host->link->next;
    tryout->host->link->next = take_down;
    tryout_run(tryout, restarts ? SECONDS(3) : MILLISECONDS(100));
    Player *guest =
        tryout_join_with(tryout, &bare, (PlayRequest){.seat = WISH_AUDIENCE, .name = "Ада"}, PERFECT_LINE);
    Inquiry *inquiry = inquiry_begin_over(fake_line_client(tryout->line, PERFECT_LINE), "it",
                                          &(Trust){.password = "a"}, &(Error){""});
    for (int turn = 0; turn < 12; turn++) {
        inquiry_update(inquiry, tryout->now);
        tryout_run(tryout, MILLISECONDS(40));
    }
    inquiry_end(inquiry);
    play_ask_seat(guest->play, ROLE_UNDERSTUDY);
    play_lock_room(hero->play, true);
    tryout_run(tryout, MILLISECONDS(50));
    admission_show_out(tryout->host, tryout_room(tryout)->in_charge->peer, FAREWELL_COME_AGAIN);
    tryout_run(tryout, MILLISECONDS(300));
    play_remove(hero->play, ROLE_UNDERSTUDY);
    tryout_leave(hero);
    tryout_run(tryout, MILLISECONDS(50));
    seeds_add(seeds, taken_down.bytes, taken_down.size / 4);
    seeds_add(seeds, taken_down.bytes, taken_down.size);
    tryout_close(tryout);
}

void fuzz_prepare(Seeds *seeds)
{
    content = shipped_content();
    add_seed(seeds, request_for(content, WISH_HERO, "pit"), false);
    add_seed(seeds, request_for(content, WISH_HERO, "sea"), true);
    add_seed(seeds, (PlayRequest){.seat = WISH_BOTH, .unlisted = true, .opening.double_bill = true}, false);
}
