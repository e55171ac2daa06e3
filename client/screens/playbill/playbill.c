// Turning the playbill's pages, filling in its forms, and making a Booking of them.
#include "screens/playbill/pages.h"

#include "base/words.h"
#include "screens/typing.h"

#include <stdio.h>
#include <stdlib.h>

void playbill_open(Playbill *playbill, const Content *content, const Booking *form)
{
    *playbill = (Playbill){.content = content, .form = *form};
    snprintf(playbill->port, sizeof playbill->port, "%d", form->port);
}

void playbill_turn_to(Playbill *playbill, Page page)
{
    playbill->page = page;
    playbill->start = START_TOP;
}

bool playbill_read_saves(Playbill *playbill, Error *error)
{
    bool scored = bests_load(playbill->content, SAVES_OF_PLAYER, &playbill->bests, error);
    Error unread = {0};
    if (saved_run_load(playbill->content, SAVES_OF_PLAYER, &playbill->saved, &unread))
        return scored;
    playbill->saved.stage = NULL;
    *error = unread;
    return false;
}

void playbill_regret(Playbill *playbill, const char *cause)
{
    error_set(&playbill->regret, "%s", cause);
    playbill_turn_to(playbill, PAGE_REGRET);
}

static int turned(int value, int by, int count)
{
    return (value + by + count) % count;
}

static void turn_choice(Playbill *playbill, Choice choice, int by)
{
    if (choice == CHOICE_HOST_PART)
        playbill->host_part = turned(playbill->host_part, by, SEAT_COUNT);
    else if (choice == CHOICE_JOIN_PART)
        playbill->join_part = turned(playbill->join_part, by, COUNT_OF(JOIN_PARTS));
    else if (choice == CHOICE_ACT)
        playbill->act = turned(playbill->act, by, playbill->content->show.act_count);
    else if (choice == CHOICE_SKILL)
        playbill->form.skill = (Skill)(SKILL_NOVICE + turned((int)playbill->form.skill - SKILL_NOVICE, by,
                                                             SKILL_COUNT - SKILL_NOVICE));
    else
        do
            playbill->start = turned(playbill->start, by, START_COUNT);
        while (!start_is_open(playbill, (Start)playbill->start));
}

static bool type_into(Playbill *playbill, Choice choice, const SDL_Event *event)
{
    Booking *form = &playbill->form;
    if (choice == CHOICE_ADDRESS)
        return typing_touch(form->address, sizeof form->address, event);
    if (choice == CHOICE_PORT)
        return typing_touch(playbill->port, sizeof playbill->port, event);
    return typing_touch(choice == CHOICE_ROOM ? form->room : form->name, LABEL_SIZE, event);
}

static Opening opening_at(const Playbill *playbill, Start start)
{
    Opening opening = {.second_house = start == START_SECOND_HOUSE, .dev = playbill->form.opening.dev};
    if (start == START_SAVED)
        opening_resume(&opening, &playbill->saved);
    return opening;
}

static bool read_port(const char *text, int32_t *port)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *port = (int32_t)number;
    return *end == '\0' && number >= 0 && number <= UINT16_MAX;
}

static bool book(Playbill *playbill, Choice choice, Booking *booking)
{
    static const struct {
        Mode mode;
        SeatWish seat;
        bool against_bot, double_bill;
    } BOOKINGS[CHOICE_REHEARSE + 1] = {
        [CHOICE_HOST] = {.mode = MODE_HOST},
        [CHOICE_JOIN] = {.mode = MODE_JOIN},
        [CHOICE_COUCH] = {.mode = MODE_COUCH},
        [CHOICE_DOUBLE_HOST] = {.mode = MODE_HOST, .double_bill = true},
        [CHOICE_DOUBLE_COUCH] = {.mode = MODE_COUCH, .double_bill = true},
        [CHOICE_DOUBLE_BOT] = {.against_bot = true, .double_bill = true},
        [CHOICE_BOT_UNDERSTUDY] = {.against_bot = true},
        [CHOICE_BOT_TANSY] = {.seat = WISH_UNDERSTUDY, .against_bot = true},
        [CHOICE_REHEARSE] = {.seat = WISH_UNDERSTUDY},
    };
    typing_trim(playbill->form.address);
    typing_trim(playbill->form.room);
    typing_trim(playbill->form.name);
    playbill->booked_from = playbill->page;
    *booking = playbill->form;
    booking->autoplay = false;
    booking->mode = BOOKINGS[choice].mode;
    booking->seat = choice == CHOICE_HOST ? (SeatWish)playbill->host_part : BOOKINGS[choice].seat;
    booking->against_bot = BOOKINGS[choice].against_bot;
    Start start = choice == CHOICE_RESUME         ? START_SAVED
                  : choice == CHOICE_SECOND_HOUSE ? START_SECOND_HOUSE
                                                  : START_TOP;
    booking->opening = opening_at(playbill, playbill->page == PAGE_FRONT ? start : (Start)playbill->start);
    if (BOOKINGS[choice].double_bill)
        booking->opening = (Opening){.stage = playbill->content->show.acts[playbill->act],
                                     .double_bill = true,
                                     .dev = booking->opening.dev};
    if (booking->mode == MODE_JOIN) {
        booking->seat = JOIN_PARTS[playbill->join_part];
        booking->opening = (Opening){0};
    } else {
        booking->room[0] = '\0';
    }
    if (booking->mode != MODE_HOST || read_port(playbill->port, &booking->port))
        return true;
    playbill_regret(playbill,
                    phrase(TR("“%s” is not a port. A port is a number up to 65535."), playbill->port).text);
    return false;
}

static PlaybillAnswer choose(Playbill *playbill, const Kit *kit, int choice, Booking *booking)
{
    if (choice == CHOICE_ADDRESS || choice == CHOICE_JOIN) {
        if (playbill->form.address[0])
            return book(playbill, CHOICE_JOIN, booking) ? PLAYBILL_BOOKED : PLAYBILL_STAYS;
        playbill->cursors[PAGE_JOIN] = 0;
        kit_sound(kit, SOUND_MENU_REFUSE);
    } else if (choice < PAGE_COUNT) {
        playbill->cursors[choice] = 0;
        playbill_turn_to(playbill, (Page)choice);
    } else if (choice == CHOICE_BACK) {
        bool calling = playbill->page == PAGE_CALLING;
        playbill_turn_to(playbill, page_parent(playbill));
        return calling ? PLAYBILL_CANCELLED : PLAYBILL_STAYS;
    } else if (choice == CHOICE_QUIT) {
        return PLAYBILL_QUIT;
    } else if (choice_is_turned(choice)) {
        turn_choice(playbill, (Choice)choice, 1);
    } else if (!choice_is_typed(choice) && book(playbill, (Choice)choice, booking)) {
        return PLAYBILL_BOOKED;
    }
    return PLAYBILL_STAYS;
}

PlaybillAnswer playbill_touch(Playbill *playbill, const Kit *kit, const Touch *touch, Booking *booking)
{
    Menu menu = page_menu(playbill);
    int *cursor = &playbill->cursors[playbill->page];
    Choice current = (Choice)menu_line_at(&menu, *cursor)->choice;
    GestureKind gesture = touch->gesture.kind;
    if (choice_is_typed((int)current) && type_into(playbill, current, touch->event))
        return PLAYBILL_STAYS;
    if (choice_is_turned((int)current) && (gesture == GESTURE_LEFT || gesture == GESTURE_RIGHT)) {
        kit_sound(kit, SOUND_MENU_MOVE);
        turn_choice(playbill, current, gesture == GESTURE_LEFT ? -1 : 1);
    }
    int choice = menu_touch(kit, &menu, cursor, touch);
    if (touch_backs_out(touch)) {
        kit_sound(kit, SOUND_MENU_BACK);
        if (playbill->page == PAGE_FRONT)
            *cursor = menu.count - 1;
        else
            choice = CHOICE_BACK;
    }
    return choice == NOTHING_CHOSEN ? PLAYBILL_STAYS : choose(playbill, kit, choice, booking);
}
