// All that is printed over the stage while it runs.
#pragma once

#include "screens/kit/print.h"
#include "screens/moment.h"

// Words that show for a while.
typedef struct {
    Phrase words;
    double until;
} Flash;

enum { CAPTION_CAP = 3, NEWS_WAITING_CAP = 6 };

typedef struct {
    const char *words, *arrow;
    double until;
} Caption;

// All zeros is ready for a new performance.
typedef struct {
    double seconds;
    float applause; // rolls up to the real figure
    float card;     // sinks to the real figure, so that a loss can be seen
    double chained_at, jeered_at, refused_at, stepped_in_at, noticed_at;
    Flash streamer, news;
    Phrase news_waiting[NEWS_WAITING_CAP];
    int news_waiting_count;
    double briefed_until;
    Caption captions[CAPTION_CAP];
    uint32_t behaviours_tried; // one bit each, in rehearsal
    bool briefed;              // the Understudy has been told what the part is
    bool knows_company;
    Company company;
    Phrase titles[SEAT_COUNT];
    bool shows_line, shows_boxes;
} Hud;

// Once a frame in every phase, before drawing.
void hud_follow(Hud *hud, const Kit *kit, const Moment *moment);
void hud_draw(const Hud *hud, const Kit *kit, const Moment *moment);
// Who has come or gone, and the state of the line. These go over everything, the curtain included.
void hud_draw_news(const Hud *hud, const Kit *kit, const Moment *moment);
// It waits its turn behind other news.
void hud_tell(Hud *hud, const Kit *kit, const char *news);
