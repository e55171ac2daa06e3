// A whole match, as a state machine of phases: rehearsal, scenes, acts, trick picks, pauses and endings. Like
// the sim inside it, it is deterministic, so its setup and its inputs are all that a replay needs.
#pragma once

#include "game/duel.h"
#include "net/room_setup.h"

// How a room was opened.
typedef struct {
    uint32_t seed;
    int32_t first_act;
    bool opening_scene;
    bool second_house, opening_night;
    bool one_stage; // end with the first stage played
    bool double_bill;
    bool duel; // every act of the playlist must then be a stage for duels
    DuelSetup duel_setup;
    bool dev; // obey ORDER_DEV_*
    bool resumed;
    SaveState save_state; // if resumed; it must fit the first act
} MatchSetup;

// Seat 0 begins as the hero.
typedef struct {
    Intent intents[SEAT_COUNT];
    bool present[SEAT_COUNT];
    bool one_screen; // no remote player is kept waiting, so pauses and scenes have no limit
} ShowInput;

typedef struct {
    Playlist playlist;
    MatchSetup setup;
    MatchSetup next_setup; // what the next hero to come will be given
    Random random;
    int32_t interrupted_phase; // to go back to when the missing player returns
    DuelState duel;
    // Of a duel's casting, which a pause or an absence may interrupt. None is left once it is over.
    int32_t casting_ticks_spent, casting_ticks_left;
    uint16_t unstepped_presses[SEAT_COUNT]; // made while --dev holds the stage still
    StageState stage;                       // stage.tableau is what the clients see
} Show;

void show_open(Show *show, const Playlist *playlist, const MatchSetup *setup);
void show_step(Show *show, const ShowInput *input);
// Whether ORDER_LONG_PAUSE would be obeyed.
bool show_can_pause(const Show *show);
MatchKind show_kind(const Show *show);
Rules show_rules(const Show *show);
uint64_t show_hash(const Show *show);
