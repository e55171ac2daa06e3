#include "drivers/visit.h"

#include "keys.h"

#include <stdlib.h>

enum { PATIENCE_SECONDS = 300 };

int visit_driver_create(void **state)
{
    VisitDriver *driver = *state = calloc(1, sizeof *driver);
    if (driver)
        test_kit_open(&driver->test);
    return !driver;
}

int visit_driver_destroy(void **state)
{
    test_kit_close(&((VisitDriver *)*state)->test);
    free(*state);
    return 0;
}

int visit_driver_clear(void **state)
{
    VisitDriver *driver = *state;
    auditorium_close(&driver->auditorium);
    visit_close(driver->visit, &(Error){0});
    driver->visit = NULL;
    test_kit_reset(&driver->test);
    unsetenv("PAPER_MATINEE_SHARE");
    return home_remove(state);
}

VisitDriver *visit_begin(void **state, Booking booking, const char *stage)
{
    VisitDriver *driver = *state;
    Error error = {0};
    booking.kept = true;
    booking.slot = 1;
    booking.opening.stage = stage ? content_find(driver->test.content, stage) : NULL;
    input_seat(&driver->test.input, booking.mode == MODE_COUCH ? 2 : 1);
    driver->auditorium = (Auditorium){0};
    driver->now = clock_now();
    driver->frame_rate = FRAME_RATE;
    driver->visit = visit_open(driver->test.content, &booking, &error);
    assert_string_equal(error.text, "");
    return driver;
}

bool visit_next_frame(VisitDriver *driver)
{
    driver->now += SECONDS(1) / driver->frame_rate;
    driver->test.kit.seconds += 1.0 / driver->frame_rate;
    visit_update(driver->visit, driver->now, &driver->test.input, auditorium_shows_menu(&driver->auditorium));
    assert_null(visit_failure(driver->visit));
    if (!visit_moment(driver->visit, &driver->moment))
        return false;
    auditorium_follow(&driver->auditorium, &driver->test.kit, &driver->moment);
    return true;
}

void visit_wait_seconds(VisitDriver *driver, int seconds)
{
    for (int frame = 0; frame < seconds * driver->frame_rate; frame++)
        visit_next_frame(driver);
}

const Tableau *visit_tableau(const VisitDriver *driver)
{
    return &driver->moment.frame->tableau;
}

void visit_wait_for(VisitDriver *driver, Phase phase)
{
    for (int frame = 0; !visit_next_frame(driver) || visit_tableau(driver)->bill.phase != (int32_t)phase;
         frame++)
        if (frame > driver->frame_rate * PATIENCE_SECONDS)
            fail_msg("phase %d never came", phase);
}

bool visit_shows(VisitDriver *driver, const char *words)
{
    canvas_begin(driver->test.kit.canvas);
    assert_true(auditorium_draw(&driver->auditorium, &driver->test.kit, &driver->moment, &(Error){0}));
    return test_kit_shown(&driver->test, words) != NULL;
}

static Want send_event(VisitDriver *driver, SDL_Event event)
{
    Touch touch = {.gesture = input_handle(&driver->test.input, &event), .event = &event};
    return auditorium_touch(&driver->auditorium, &driver->test.kit, &driver->moment, &touch);
}

Want visit_press(VisitDriver *driver, SDL_Scancode key)
{
    Want want = send_event(driver, key_event(key, true));
    send_event(driver, key_event(key, false));
    return want;
}

void visit_take_pad_events(VisitDriver *driver)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        send_event(driver, event);
}

const Level *visit_saved_stage(VisitDriver *driver)
{
    assert_true(visit_close(driver->visit, &(Error){0}));
    driver->visit = NULL;
    return home_slot(driver->test.content, 1).stage;
}
