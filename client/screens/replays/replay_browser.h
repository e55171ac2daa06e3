// The list of replays to choose from: the latest runs, or the best ones.
#pragma once

#include "content/content.h"
#include "profile/replay_list.h"
#include "screens/ui/menu.h"

typedef enum {
    REPLAY_CHOICE_NONE,
    REPLAY_CHOICE_WATCH,
    REPLAY_CHOICE_RACE,
    REPLAY_CHOICE_LEAVE
} ReplayChoiceKind;

typedef struct {
    ReplayChoiceKind kind;
    const ReplayListEntry *replay; // to watch, from the act that has this `epoch`
    int32_t epoch;
    const Level *stage; // to race
} ReplayChoice;

typedef struct {
    const Content *content;
    ProfileOwner owner;
    ReplayList list;
    Bests bests;
    Error notice;
    bool shows_bests;
    int cursor;
    Menu menu; // each item's id is its index
    ReplayChoice choices[MENU_CAP];
    UiText old_titles[ACT_CAP + 2]; // labels, which the menu only borrows
} ReplayBrowser;

// Loads or reloads the list. Set `content` and `owner` first, with all else zero.
void replay_browser_load(ReplayBrowser *browser);
void replay_browser_close(ReplayBrowser *browser);
ReplayChoice replay_browser_handle_event(ReplayBrowser *browser, const UiContext *ui, const UiEvent *event);
void replay_browser_draw(const ReplayBrowser *browser, const UiContext *ui);
