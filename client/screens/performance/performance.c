#include "screens/performance/performance.h"

#include "base/words.h"
#include "screens/cards/reconnecting.h"
#include "screens/kit/names.h"

#include <string.h>

// A player whose stage freezes reaches for the pause key, which must not be taken for giving up.
#define RECONNECTING_DEAF_SECONDS 0.7F

bool performance_begin(Performance *performance, const Kit *kit, const Content *content,
                       const Booking *booking, const Notices *notices, Error *error)
{
    const Settings *settings = &kit->preferences->now;
    *performance = (Performance){.content = content,
                                 .booking = *booking,
                                 .auditorium.unattended = booking->autoplay,
                                 .news = *notices,
                                 .report = performance->report};
    Booking *own = &performance->booking;
    own->kept = !own->trial;
    own->extra_card = own->autoplay ? 0 : settings->extra_card;
    SDL_strlcpy(own->name, settings->name, sizeof own->name);
    performance->visit = visit_open(content, own, error);
    input_seat(kit->input, own->mode == MODE_COUCH ? 2 : 1);
    return performance->visit != NULL;
}

bool performance_end(Performance *performance, const Kit *kit, Error *error)
{
    if (!performance->visit)
        return true;
    json_decref(performance->report);
    performance->report = visit_report(performance->visit);
    bool kept = visit_close(performance->visit, error);
    performance->visit = NULL;
    performance->admitted = false;
    auditorium_close(&performance->auditorium);
    input_seat(kit->input, 1);
    kit_set_speed(kit, FULL_SPEED);
    return kept;
}

static bool is_reconnecting(const Performance *performance)
{
    return play_state(visit_play(performance->visit)) == PLAY_RECONNECTING;
}

// Whoever finishes first may leave, and take the server with them. That is no reason to miss the last line.
static bool is_reading_the_ending(const Performance *performance)
{
    return performance->admitted && !performance->booking.autoplay &&
           moment_bill(&performance->moment)->phase == PHASE_ENDING;
}

PerformanceState performance_update(Performance *performance, const Kit *kit, Micros now, bool hands_off,
                                    Setback *setback)
{
    Visit *visit = performance->visit;
    int32_t speed = performance->booking.autoplay ? FULL_SPEED : kit->preferences->now.speed;
    kit_set_speed(kit, visit_set_speed(visit, speed));
    visit_update(visit, now, kit->input,
                 hands_off || performance->company.open || auditorium_shows_menu(&performance->auditorium));
    if (visit_failure(visit) && !is_reading_the_ending(performance)) {
        *setback = *play_setback(visit_play(visit));
        return PERFORMANCE_FAILED;
    }
    performance->admitted = visit_moment(visit, &performance->moment);
    if (is_reconnecting(performance))
        input_forget_presses(kit->input);
    else
        performance->connected_at = kit->seconds;
    return PERFORMANCE_GOES_ON;
}

// The medal's card would cover the Understudy's crib, so there it waits for a break in play.
static void award(Performance *performance, Medal medal)
{
    medal_notice_add(&performance->medals, medal);
    if (hud_shows_crib(&performance->moment))
        hud_tell(&performance->auditorium.hud, phrase(TR("A medal: %s"), TR(medal_words(medal)->title)).text);
}

static void tell_news(Performance *performance)
{
    Hud *hud = &performance->auditorium.hud;
    for (KeeperNews news; visit_news(performance->visit, &news);)
        if (news.medal == NO_MEDAL)
            notices_add(&performance->news, news.trouble.text);
        else
            award(performance, news.medal);
    if (hud->news.count > 0)
        return;
    // The company card shows the router's words itself.
    const RouterWords *router = &visit_invitation(performance->visit)->router_words;
    if (!performance->company.open && notices_take(&performance->news)) {
        hud_tell(hud, notices_current(&performance->news));
    } else if (strcmp(router->text, performance->router_told.text) != 0) {
        performance->router_told = *router;
        if (!performance->company.open)
            hud_tell(hud, router->text);
    }
}

void performance_follow(Performance *performance, const Kit *kit)
{
    auditorium_follow(&performance->auditorium, kit, &performance->moment);
    tell_news(performance);
}

static void touch_company(Performance *performance, const Kit *kit, const Touch *touch)
{
    Visit *visit = performance->visit;
    const Invitation *invitation = visit_invitation(visit);
    int wish = company_touch(&performance->company, kit, &performance->moment, invitation, touch);
    if (wish == COMPANY_ROUTER)
        visit_ask_router(visit, !invitation->router_asked);
    else if (wish == COMPANY_LOCK)
        play_lock_room(visit_play(visit), !performance->moment.company->locked);
    else if (wish >= COMPANY_REMOVE)
        play_remove(visit_play(visit), (Role)(wish - COMPANY_REMOVE));
    input_forget_presses(kit->input);
}

// A rehearsal of one's own has no door for a bot to come in by, so it is booked afresh with one.
static PerformanceState call_stand_in(Performance *performance, const Kit *kit, Setback *setback)
{
    Error error = {0};
    if (performance->moment.shared) {
        if (!visit_call_stand_in(performance->visit, &error))
            hud_tell(&performance->auditorium.hud, error.text);
        return PERFORMANCE_GOES_ON;
    }
    Booking booking = performance->booking;
    Notices news = performance->news;
    booking.against_bot = true;
    if (!performance_end(performance, kit, &error))
        notices_add(&news, error.text);
    *setback = (Setback){.kind = SETBACK_OTHER};
    bool begun = performance_begin(performance, kit, performance->content, &booking, &news, &setback->words);
    return begun ? PERFORMANCE_GOES_ON : PERFORMANCE_FAILED;
}

PerformanceState performance_touch(Performance *performance, const Kit *kit, const Touch *touch,
                                   Setback *setback)
{
    if (is_reconnecting(performance)) {
        bool listens = kit_since(kit, performance->connected_at) > RECONNECTING_DEAF_SECONDS;
        return listens && reconnecting_is_cancelled(touch) ? PERFORMANCE_LEFT : PERFORMANCE_GOES_ON;
    }
    if (performance->company.open) {
        touch_company(performance, kit, touch);
        return PERFORMANCE_GOES_ON;
    }
    switch (auditorium_touch(&performance->auditorium, kit, &performance->moment, touch)) {
    case WANT_SETTINGS:
        return PERFORMANCE_WANTS_SETTINGS;
    case WANT_TO_LEAVE:
        return PERFORMANCE_LEFT;
    case WANT_STAND_IN:
        return call_stand_in(performance, kit, setback);
    case WANT_COMPANY:
        performance->company.open = true;
        performance->auditorium.foyer = false;
        performance->auditorium.hud.news = (News){0};
        break;
    case WANT_NO_STAND_IN:
        visit_dismiss_stand_in(performance->visit);
        break;
    case WANT_OTHER_PART:
        play_change_parts(visit_play(performance->visit));
        break;
    case WANT_SEAT:
        visit_take_seat(performance->visit);
        break;
    case WANT_TO_FOLLOW_OTHER:
        visit_follow_other(performance->visit);
        break;
    default:
        break;
    }
    return PERFORMANCE_GOES_ON;
}

bool performance_draw(Performance *performance, const Kit *kit, Error *error)
{
    Visit *visit = performance->visit;
    const Frame *ghost = visit_ghost(visit);
    if (ghost)
        theatre_set_ghost(kit->theatre, ghost);
    performance->auditorium.covered = performance->company.open || is_reconnecting(performance);
    if (!auditorium_draw(&performance->auditorium, kit, &performance->moment, error))
        return false;
    if (is_reconnecting(performance))
        reconnecting_draw(kit, play_seconds_left(visit_play(visit)));
    else if (performance->company.open)
        company_draw(&performance->company, kit, &performance->moment, visit_invitation(visit));
    // It waits, where it would cover the crib or what is said in a scene.
    if (!hud_shows_crib(&performance->moment) && performance->auditorium.backdrop != BACKDROP_SCENE)
        medal_notice_draw(&performance->medals, kit);
    return true;
}

Phrase performance_title(const Performance *performance)
{
    if (is_reconnecting(performance))
        return phrase("%s", TR("Reconnecting"));
    return performance->company.open ? phrase("%s", TR("The company")) : moment_title(&performance->moment);
}
