// The inside of a Play, shared by joining.c (coming and going), hearing.c (what arrives) and play.c (ticks).
#pragma once

#include "base/paths.h"
#include "net/messages.h"
#include "play/crier.h"
#include "play/gauge.h"
#include "play/pace.h"
#include "play/staging.h"
#include "replay/recorder.h"

struct Play {
    const Content *content;
    Link *link;
    char server_name[280];
    Join join;
    PlayState state;
    Error failure;

    bool begun, opened, welcomed, has_company, sets_pace;
    Micros now, asked_at, round_trip;
    Micros silence; // while this program was listening
    Programme programme;
    Company company;
    Path record_path;
    Recorder *recorder;

    int32_t first_tick; // of those played without a break
    int32_t sent_tick, changed_tick;
    Schema schema;
    Timeline timeline;
    Pace pace;
    Foresight foresight;
    Crier crier;
    Easing easing;
    Gauge gauge;
    Frame frame, sight;
};

void play_send(Play *play, const Packet *packet, Delivery delivery);
// Ends it for good.
void play_fail(Play *play, const char *format, ...) __attribute__((format(printf, 2, 3)));
void play_fail_for(Play *play, int32_t farewell_cause);
// Takes in everything that has arrived.
void play_listen(Play *play);

// These are false for a malformed message.
bool play_hear_welcome(Play *play, Reader *in);
bool play_hear_farewell(Play *play, Reader *in);
