// The ten pages of the girl's script. Each is hidden in one stage of the show.
#pragma once

#include "profile/collection.h"

enum { SCRIPT_PAGE_COUNT = 10 };

typedef struct {
    const char *stage;        // its name, which is also that of the page's drawing
    const char *title, *text; // in English; show them through TR()
} ScriptPage;

// In the order of the story.
extern const ScriptPage SCRIPT_PAGES[SCRIPT_PAGE_COUNT];

// NULL if the stage of that name has none.
const ScriptPage *script_page_of(const Level *stage);
// NULL if the show lacks its stage.
const Level *script_page_stage(const ScriptPage *page, const Playlist *show);
bool script_page_is_found(const ScriptPage *page, const Playlist *show, const Collection *collection);
int32_t script_pages_found(const Playlist *show, const Collection *collection);

// From 1.
static inline int32_t script_page_number(const ScriptPage *page)
{
    return (int32_t)(page - SCRIPT_PAGES) + 1;
}
