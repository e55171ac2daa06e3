// The shelf as a page to choose from: the latest runs, or the best ones.
#pragma once

#include "content/content.h"
#include "profile/replay_list.h"
#include "screens/ui/menu.h"

typedef enum { PICK_NOTHING, PICK_WATCH, PICK_RACE, PICK_LEAVE } PickKind;

typedef struct {
    PickKind kind;
    const ReplayListEntry *reel; // to watch, from where the curtain rises on `epoch`
    int32_t epoch;
    const Level *stage; // to race
} Pick;

typedef struct {
    const Content *content;
    ProfileOwner owner;
    ReplayList shelf;
    Bests bests;
    Error notice;
    bool shows_bests;
    int cursor;
    Menu menu; // each line's choice is its own index
    Pick picks[MENU_CAP];
} ShelfPage;

// Reads the shelf afresh. Set `content` and `owner` first, in a page of zeros.
void shelf_page_read(ShelfPage *page);
void shelf_page_close(ShelfPage *page);
Pick shelf_page_touch(ShelfPage *page, const UiContext *ui, const UiEvent *event);
void shelf_page_draw(const ShelfPage *page, const UiContext *ui);
