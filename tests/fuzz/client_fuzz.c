// All that a client hears once hands are shaken, snapshots and stages included, through a real Play or
// Inquiry.
#include "fuzz.h"

#include "harness/traffic.h"
#include "harness/tryout.h"
#include "host/state.h"
#include "net/seal.h"
#include "play/inquiry.h"
#include "support/scratch.h"

#include <assert.h>

// An input's first byte is made of these, and steps follow.
enum { CLIENT_LACKS_STAGES = 1, CLIENT_RECORDS = 2, CLIENT_INQUIRES = 4 };
enum { STEP_SAY, STEP_DROP, STEP_WAIT_LONG, STEP_COUNT };
enum { DIAL_CAP = 4, FRAME_CAP = 400, FRAMES_TO_CONNECT = 3 };

static const Content *content;
static Content bare;
static Traffic taken_down;
static Peer taken_peer;
static void (*sealed_send)(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery);

typedef struct {
    FakeLine *line;
    Link *server;
    int32_t dials, frames;
    Micros now;
    Play *play;
    Inquiry *inquiry;
    Random random;
    Intent intent;
} Trial;

static Link *dial_trial(void *context, Error *error)
{
    Trial *trial = context;
    if (trial->dials == DIAL_CAP) {
        error_set(error, "no more");
        return NULL;
    }
    trial->dials++;
    return fake_line_client(trial->line, PERFECT_LINE);
}

static void play_a_frame(Trial *trial)
{
    trial->frames++;
    trial->now += SECONDS(2) / TICKS_PER_SECOND;
    for (LinkEvent event; trial->server->next(trial->server, &event);)
        continue;
    trial->server->flush(trial->server);
    if (trial->inquiry) {
        inquiry_update(trial->inquiry, trial->now);
        const Listing *listing = inquiry_listing(trial->inquiry);
        for (int32_t i = 0; i < listing->room_count; i++)
            assert(label_is_clean(listing->rooms[i].name));
        return;
    }
    play_update(trial->play, trial->now);
    while (play_tick_due(trial->play)) {
        trial->intent = restless_intent(&trial->random, trial->intent);
        play_sight(trial->play);
        play_tick(trial->play, trial->intent, trial->intent);
    }
    const Frame *frame = play_frame(trial->play);
    assert(frame ? frame->rules.level != NULL : play_state(trial->play) != PLAY_ON);
    assert(label_is_clean(play_company(trial->play)->names[0]));
}

static void take_step(Trial *trial, const TrafficStep *step)
{
    int kind = step->what % STEP_COUNT;
    if (kind == STEP_SAY && step->size <= PACKET_CAP)
        trial->server->send(trial->server, trial->dials - 1, step->bytes, step->size, DELIVERY_CERTAIN);
    if (kind == STEP_DROP)
        trial->server->hang_up(trial->server, trial->dials - 1, step->size > 0 ? step->bytes[0] : 0);
    if (kind == STEP_WAIT_LONG)
        trial->now += SECONDS(1);
    for (int i = 0; i < (kind == STEP_DROP ? FRAMES_TO_CONNECT : 1); i++)
        play_a_frame(trial);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    if (size-- == 0)
        return;
    int client = *bytes++;
    traffic_fix_chance();
    KeyPair key = key_make();
    Trial trial = {.line = fake_line_create(1, DIAL_CAP)};
    trial.server = seal_serving(fake_line_server(trial.line), &key);
    Path folder = client & CLIENT_RECORDS ? scratch_create() : (Path){""};
    Path replay = path_format("%s/a.replay", folder.text);
    Error error = {""};
    if (client & CLIENT_INQUIRES)
        trial.inquiry = inquiry_begin_over(dial_trial(&trial, &error), "it", &(Trust){0}, &error);
    else
        trial.play = play_join_through(
            client & CLIENT_LACKS_STAGES ? &bare : content, (Dialler){dial_trial, &trial}, "it",
            &(PlayRequest){.record_path = folder.text[0] ? replay.text : NULL}, &error);
    for (int i = 0; i < FRAMES_TO_CONNECT; i++)
        play_a_frame(&trial);
    for (TrafficStep step; trial.frames < FRAME_CAP && traffic_next(&bytes, &size, &step);)
        take_step(&trial, &step);
    if (trial.play)
        json_decref(play_report(trial.play));
    play_leave(trial.play, &error);
    inquiry_end(trial.inquiry);
    trial.server->destroy(trial.server);
    fake_line_destroy(trial.line);
    if (folder.text[0])
        scratch_remove(&folder);
}

// Peers are never used again, so a later one is the same client come back.
static void take_down(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    if (peer > taken_peer) {
        traffic_add(&taken_down, STEP_DROP, NULL, 0);
        taken_peer = peer;
    }
    if (peer == taken_peer)
        traffic_add(&taken_down, STEP_SAY, bytes, size);
    sealed_send(link, peer, bytes, size, delivery);
}

static void add_seed(Seeds *seeds, int client, const char *stage, SeatWish seat)
{
    Tryout *tryout = tryout_open((HostOptions){.content = content, .max_rooms = 1});
    Player *other = tryout_join(
        tryout, request_for(content, seat == WISH_HERO ? WISH_UNDERSTUDY : WISH_HERO, stage), PERFECT_LINE);
    tryout_mash_keys(tryout, other);
    tryout_run(tryout, SECONDS(3));
    taken_down = (Traffic){{(uint8_t)client}, 1};
    taken_peer = 1;
    sealed_send = tryout->host->link->send;
    tryout->host->link->send = take_down;
    if (client & CLIENT_INQUIRES) {
        Inquiry *inquiry =
            inquiry_begin_over(fake_line_client(tryout->line, PERFECT_LINE), "it", &(Trust){0}, &(Error){""});
        while (inquiry_update(inquiry, tryout->now) == INQUIRY_BUSY)
            tryout_run(tryout, MILLISECONDS(20));
        inquiry_end(inquiry);
    } else {
        Player *player = tryout_join_with(tryout, client & CLIENT_LACKS_STAGES ? &bare : content,
                                          (PlayRequest){.seat = seat, .name = "Ада"}, PERFECT_LINE);
        tryout_mash_keys(tryout, player);
        tryout_run(tryout, MILLISECONDS(900));
        tryout->host->link->hang_up(tryout->host->link, 1, 0);
        tryout_run(tryout, MILLISECONDS(500));
    }
    seeds_add(seeds, taken_down.bytes, taken_down.size / 4);
    seeds_add(seeds, taken_down.bytes, taken_down.size);
    tryout_close(tryout);
}

void fuzz_prepare(Seeds *seeds)
{
    traffic_fix_chance();
    content = shipped_content();
    bare = *content;
    bare.stage_count = 0;
    add_seed(seeds, 0, "orchard", WISH_HERO);
    add_seed(seeds, CLIENT_RECORDS, "sea", WISH_UNDERSTUDY);
    add_seed(seeds, 0, "loft", WISH_AUDIENCE);
    add_seed(seeds, 0, "pit", WISH_UNDERSTUDY);
    add_seed(seeds, CLIENT_LACKS_STAGES, "pit", WISH_HERO);
    add_seed(seeds, CLIENT_INQUIRES, "pit", WISH_HERO);
}
