// All that is printed over the stage while it runs.
#pragma once

#include "screens/kit/print.h"
#include "screens/moment.h"

enum { CAPTION_CAP = 3, NEWS_CAP = 7 };

typedef struct {
    const char *words, *arrow;
    double until;
} Caption;

// Told one piece at a time, from the first.
typedef struct {
    Phrase pieces[NEWS_CAP];
    int count;
    float shown_seconds; // of the first
} News;

// All zeros is ready for a new performance.
typedef struct {
    double seconds;
    float applause; // rolls up to the real figure
    float card;     // sinks to the real figure, so that a loss can be seen
    double chained_at, jeered_at, refused_at, stepped_in_at, noticed_at, new_take_at;
    Phrase streamer;
    double streamer_until;
    News news;
    float understudied_seconds; // at this screen; for the first few, the part is explained
    Caption captions[CAPTION_CAP];
    uint32_t behaviours_tried; // one bit each, in rehearsal
    bool knows_company;
    Company company; // as at the last frame, to tell who comes and goes
    Phrase titles[SEAT_COUNT];
    bool shows_line, shows_boxes;
} Hud;

// Once a frame in every phase, before drawing.
void hud_follow(Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw(const Hud *hud, const Kit *kit, const Moment *moment);
// Only the figures and the strip map, with nothing that is addressed to a player.
void hud_draw_tickets(const Hud *hud, const Kit *kit, const Moment *moment);
// Whether the Understudy's keys are printed in the bottom corners.
bool hud_shows_crib(const Moment *moment);
// The news, and the state of the line. These go over everything, and keep clear of a card's heading.
void hud_draw_news(const Hud *hud, const Kit *kit, const Moment *moment, bool over_card);
// It waits its turn behind other news, and behind the act's title. An empty one is dropped.
void hud_tell(Hud *hud, const char *news);
