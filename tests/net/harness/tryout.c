#include "harness/tryout.h"

#include "host/state.h"
#include "net/inputs.h"

#include <arpa/inet.h>
#include <assert.h>
#include <stdlib.h>

const LineQuality PERFECT_LINE = {0};
const LineQuality BAD_LINE = {
    .rtt_ms = 150, .jitter_ms = 30, .lost_per_thousand = 50, .doubled_per_thousand = 10};

// No window draws on an exact beat.
enum { FRAME_WOBBLE_MICROS = 300 };

static void must(const void *made, const Error *error)
{
    if (made)
        return;
    fprintf(stderr, "%s\n", error->text);
    abort();
}

Content *shipped_content(void)
{
    Error error = {""};
    Content *content = content_load(&error);
    must(content, &error);
    return content;
}

PlayRequest request_for(const Content *content, SeatWish seat, const char *stage)
{
    return (PlayRequest){.seat = seat, .opening.stage = content_find(content, stage)};
}

Intent restless_intent(Random *random, Intent before)
{
    static const struct {
        Button button;
        int32_t down, up; // chances in a thousand, each tick
    } HABITS[] = {{BUTTON_RIGHT, 60, 15}, {BUTTON_LEFT, 6, 60},     {BUTTON_JUMP, 30, 50},
                  {BUTTON_DUCK, 5, 80},   {BUTTON_ATTACK, 30, 250}, {BUTTON_CONTEXT, 5, 250},
                  {BUTTON_CUE, 4, 250}};
    Intent intent = {.held = before.held};
    for (int i = 0; i < COUNT_OF(HABITS); i++) {
        if (random_chance(random, before.held & HABITS[i].button ? HABITS[i].up : HABITS[i].down))
            intent.held ^= (uint16_t)HABITS[i].button;
    }
    intent.pressed = intent.held & (uint16_t)~before.held;
    return intent;
}

static void start_server(Tryout *tryout)
{
    Error error = {""};
    tryout->host = host_create(&tryout->options, fake_line_server(tryout->line), &error);
    must(tryout->host, &error);
}

void tryout_restart(Tryout *tryout)
{
    fake_line_forget(tryout->line);
    host_destroy(tryout->host);
    start_server(tryout);
}

Tryout *tryout_open(HostOptions options)
{
    Tryout *tryout = calloc(1, sizeof *tryout);
    assert(tryout);
    tryout->content = options.content;
    tryout->now = SECONDS(1000);
    tryout->random.state = options.seed;
    tryout->line = fake_line_create(random_next(&tryout->random), TRYOUT_PEER_CAP);
    fake_line_set_time(tryout->line, tryout->now);
    tryout->next_ip = htonl(INADDR_LOOPBACK);
    tryout->key = key_make();
    tryout->options = options;
    tryout->options.key = &tryout->key;
    start_server(tryout);
    return tryout;
}

void tryout_close(Tryout *tryout)
{
    for (int32_t i = 0; i < tryout->player_count; i++)
        tryout_leave(&tryout->players[i]);
    for (int32_t i = 0; i < tryout->caller_count; i++)
        tryout->callers[i]->destroy(tryout->callers[i]);
    host_destroy(tryout->host);
    fake_line_destroy(tryout->line);
    free(tryout);
}

static Link *dial_player(void *context, Error *error)
{
    (void)error;
    Player *player = context;
    player->link = fake_line_client_at(player->line, player->quality, player->ip);
    if (player->cut)
        fake_line_cut(player->link, true);
    return player->link;
}

void tryout_cut(Player *player, bool cut)
{
    player->cut = cut;
    fake_line_cut(player->link, cut);
}

void tryout_rebind(Player *player)
{
    fake_line_cut(player->link, true);
    player->ip = htonl(ntohl(player->ip) + 256);
}

Player *tryout_join_with(Tryout *tryout, const Content *content, PlayRequest request, LineQuality quality)
{
    assert(tryout->player_count < TRYOUT_PLAYER_CAP);
    Player *player = &tryout->players[tryout->player_count++];
    *player = (Player){.line = tryout->line,
                       .quality = quality,
                       .ip = tryout->next_ip,
                       .frames_per_second = 60,
                       .clock_rate = 1,
                       .next_frame = tryout->now + random_below(&tryout->random, 16000)};
    Error error = {""};
    player->play = play_join_through(content, (Dialler){dial_player, player}, "the-server", &request, &error);
    must(player->play, &error);
    return player;
}

Player *tryout_join(Tryout *tryout, PlayRequest request, LineQuality quality)
{
    return tryout_join_with(tryout, tryout->content, request, quality);
}

Player *tryout_settle(Tryout *tryout, Player *player)
{
    while (play_state(player->play) == PLAY_JOINING)
        tryout_run(tryout, MILLISECONDS(10));
    return player;
}

static Intent mash_keys(Player *player)
{
    return restless_intent(player->data, player->intent);
}

void tryout_mash_keys(Tryout *tryout, Player *player)
{
    player->mind = mash_keys;
    player->data = &tryout->random;
}

static Intent ask_bot(Player *player)
{
    const Frame *sight = play_sight(player->play);
    return bot_play(player->data, &sight->rules, &sight->tableau, sight->role);
}

void tryout_give_bot(Player *player, Bot *bot)
{
    player->mind = ask_bot;
    player->data = bot;
}

void tryout_leave(Player *player)
{
    Error error = {""};
    must(play_leave(player->play, &error) ? player : NULL, &error);
    player->play = NULL;
    player->frame = NULL;
}

GameRoom *tryout_room(const Tryout *tryout)
{
    return tryout->host->rooms[0];
}

Tableau *tryout_truth(const Tryout *tryout)
{
    return &tryout_room(tryout)->recorded.show.stage.tableau;
}

ShowInput tryout_applied(const Tryout *tryout)
{
    const InputRun *run = &tryout_room(tryout)->recorded.unwritten;
    return run->inputs[(run->count + PAGE_TICKS - 1) % PAGE_TICKS];
}

static void play_a_frame(Tryout *tryout, Player *player)
{
    player->next_frame += SECONDS(1) / player->frames_per_second +
                          random_between(&tryout->random, -FRAME_WOBBLE_MICROS, FRAME_WOBBLE_MICROS);
    if (tryout->now < player->frozen_until)
        return;
    play_update(player->play, (Micros)((double)tryout->now * player->clock_rate) - player->clock_lost);
    while (play_tick_due(player->play)) {
        if (player->mind)
            player->intent = player->mind(player);
        play_tick(player->play, player->intent, (Intent){0});
        if (player->after_tick)
            player->after_tick(player);
        player->intent = intent_sustained(player->intent);
    }
    player->frame = play_frame(player->play);
    if (player->frame && player->after_frame)
        player->after_frame(player);
}

static void serve(Tryout *tryout)
{
    int32_t clock = tryout_room(tryout) ? game_room_clock(tryout_room(tryout)) : 0;
    host_serve(tryout->host, tryout->now);
    if (tryout->after_tick && tryout_room(tryout) && game_room_clock(tryout_room(tryout)) > clock)
        tryout->after_tick(tryout);
}

// As host_rest would: at the next turn, or else soon.
static Micros server_wakes(const Tryout *tryout)
{
    Micros due = schedule_next_due(&tryout->host->schedule);
    if (tryout->server_frozen)
        return INT64_MAX;
    return due == INT64_MAX ? tryout->host->now + MILLISECONDS(1) : due;
}

void tryout_run(Tryout *tryout, Micros duration)
{
    for (Micros end = tryout->now + duration; tryout->now < end;) {
        Player *drawing = NULL;
        Micros next = server_wakes(tryout);
        for (Player *player = tryout->players; player < tryout->players + tryout->player_count; player++) {
            if (player->play && player->next_frame < next) {
                drawing = player;
                next = player->next_frame;
            }
        }
        if (next > tryout->now)
            tryout->now = next < end ? next : end;
        fake_line_set_time(tryout->line, tryout->now);
        if (next <= end && drawing)
            play_a_frame(tryout, drawing);
        else if (next <= end)
            serve(tryout);
    }
}
