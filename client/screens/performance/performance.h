// One booking, from the knock at the door to leaving: the visit, what is seen of it, and the cards and news
// that are the program's business rather than the stage's.
#pragma once

#include "screens/cards/company.h"
#include "screens/kit/notices.h"
#include "screens/medals/notice.h"
#include "screens/performance/auditorium.h"
#include "screens/visit/visit.h"

// All zeros is none.
typedef struct {
    Visit *visit;
    const Content *content;
    Booking booking;
    bool admitted; // `moment` is good
    Moment moment;
    Auditorium auditorium;
    CompanyCard company;
    double connected_at; // when the line was last up
    Notices news;
    RouterWords router_told;
    MedalNotice medals;
    json_t *report; // of the last one that ended; its owner frees it
} Performance;

typedef enum {
    PERFORMANCE_GOES_ON,
    PERFORMANCE_WANTS_SETTINGS,
    PERFORMANCE_LEFT,
    PERFORMANCE_FAILED // with a Setback
} PerformanceState;

// The settings give the player's name and extra card. Any of `notices` not yet seen are told on the stage.
bool performance_begin(Performance *performance, const Kit *kit, const Content *content,
                       const Booking *booking, const Notices *notices, Error *error);
// False names what could not be kept. Fine if there is none.
bool performance_end(Performance *performance, const Kit *kit, Error *error);

// Once a frame. While `hands_off`, the players' keys do not reach the stage.
PerformanceState performance_update(Performance *performance, const Kit *kit, Micros now, bool hands_off,
                                    Setback *setback);
// These three are for once it is admitted and in view.
void performance_follow(Performance *performance, const Kit *kit);
PerformanceState performance_touch(Performance *performance, const Kit *kit, const Touch *touch,
                                   Setback *setback);
// Fails if the stage's scenery cannot be loaded.
bool performance_draw(Performance *performance, const Kit *kit, Error *error);
Phrase performance_title(const Performance *performance);
