// A real server and real clients, joined by a fake line and run on a simulated clock.
#pragma once

#include "bot/bot.h"
#include "game/game_room.h"
#include "harness/fake_line.h"
#include "host/host.h"
#include "play/play.h"

enum { TRYOUT_PLAYER_CAP = 64, TRYOUT_PEER_CAP = 256 };

typedef struct Player Player;

struct Player {
    Play *play;         // NULL once it has left
    Link *link;         // its newest, under the seal
    const Frame *frame; // the last, or NULL

    // A test may set any of these.
    Intent intent; // used if there is no mind; its presses and order are made once
    Intent (*mind)(Player *player);
    void (*after_tick)(Player *player);
    void (*after_frame)(Player *player);
    void *data;
    int32_t frames_per_second;
    double clock_rate;
    Micros frozen_until, clock_lost;

    Micros next_frame;
    FakeLine *line;
    LineQuality quality;
    uint32_t ip;
    bool cut;
};

typedef struct Tryout Tryout;

struct Tryout {
    const Content *content;
    Micros now;
    Random random;
    FakeLine *line;
    Host *host;
    HostOptions options;
    KeyPair key;
    uint32_t next_ip; // where those who join next come from; a test may set it
    bool server_frozen;
    void (*after_tick)(Tryout *tryout); // of the first room
    void *data;
    int32_t player_count, caller_count;
    Link *callers[TRYOUT_PEER_CAP];
    Player players[TRYOUT_PLAYER_CAP];
};

extern const LineQuality PERFECT_LINE, BAD_LINE;

// Of the options, `content` and `max_rooms` must be set.
Tryout *tryout_open(HostOptions options);
void tryout_close(Tryout *tryout);

Player *tryout_join(Tryout *tryout, PlayRequest request, LineQuality quality);
// The same with content of its own.
Player *tryout_join_with(Tryout *tryout, const Content *content, PlayRequest request, LineQuality quality);
// Runs until it has been let in or refused.
Player *tryout_settle(Tryout *tryout, Player *player);
// These two set its `mind` and `data`. The bot stays the caller's.
void tryout_mash_keys(Tryout *tryout, Player *player);
void tryout_give_bot(Player *player, Bot *bot);
void tryout_leave(Player *player);
// While it is cut, so is any new link that it tries.
void tryout_cut(Player *player, bool cut);
// As a router might: its link goes dead, and its next comes from another address.
void tryout_rebind(Player *player);
// The server dies without a word, and starts again with `options` and `key` as they now are.
void tryout_restart(Tryout *tryout);
void tryout_run(Tryout *tryout, Micros duration);

// The server's first room, or NULL; and the truth on its stage.
GameRoom *tryout_room(const Tryout *tryout);
Tableau *tryout_truth(const Tryout *tryout);
// What the first room applied on its last tick.
ShowInput tryout_applied(const Tryout *tryout);

// The shipped content. It stops the program if that cannot be loaded.
Content *shipped_content(void);
PlayRequest request_for(const Content *content, SeatWish seat, const char *stage);
// Mashes keys as a restless person might, keeping each for a while.
Intent restless_intent(Random *random, Intent before);
