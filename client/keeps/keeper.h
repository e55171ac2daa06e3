// Keeps all that a player takes home from one visit to a room: the save, bests, medals and the replay.
// It works from confirmed tableaux alone, and writes on a thread of its own.
//
//     keeper_open; play_join with keeper_record_path; each frame keeper_follow, then keeper_news;
//     play_leave; keeper_close.
#pragma once

#include "keeps/medals.h"
#include "keeps/saves.h"
#include "net/request.h"

typedef struct Keeper Keeper;

typedef struct {
    SavesOwner owner;
    // With SLOT_UNCHOSEN, Tansy saves in the first. An Understudy saves in a spare one, if there is any.
    int32_t slot;
    bool spare_only;         // so does Tansy, also if the room turns out not to have taken up her save
    const Opening *opening;  // as asked of the room
    const char *record_path; // the player's own choice, or NULL; the shelf gets a copy
} KeeperOptions;

// `content` must outlive it. NULL only if memory or threads have run out.
Keeper *keeper_open(const Content *content, const KeeperOptions *options, Error *error);
// After play_leave. It waits for the disk. False names what could not be kept. NULL is fine.
bool keeper_close(Keeper *keeper, Error *error);

// For PlayRequest.record_path. NULL if the shelf has no room, which keeper_news tells.
const char *keeper_record_path(const Keeper *keeper);

// Who has each seat.
typedef enum { SITTER_ELSEWHERE, SITTER_PLAYER, SITTER_OWN_BOT } Sitter;

typedef struct {
    const Programme *programme;
    const Tableau *confirmed;
    const Company *company;
    Sitter sitters[SEAT_COUNT]; // --autoplay's bot counts as the player
} Sitting;

// Once a frame, from PLAY_ON, in every phase and every seat. It never waits for the disk.
void keeper_follow(Keeper *keeper, const Sitting *sitting);

typedef struct {
    Medal medal;   // just earned for the first time, or NO_MEDAL
    Error trouble; // or else a whole sentence for the player
} KeeperNews;

// Call it until it is false.
bool keeper_news(Keeper *keeper, KeeperNews *news);
// At an ending: this run has the most Applause yet for the show, or for a stage of one's own.
bool keeper_new_best(const Keeper *keeper);
