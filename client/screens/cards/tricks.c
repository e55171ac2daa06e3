// The interval's choice of tricks: one sheet for each person at this screen.
#include "screens/cards/cards.h"

#include "base/words.h"
#include "screens/kit/names.h"

enum { OFFER_WIDTH = 256, OFFER_HEIGHT = 290, OFFER_GAP = 22 };

static bool shows_seat(const Moment *moment, int32_t seat)
{
    return moment->players[seat] != NO_PLAYER ||
           (moment_only_watches(moment) && moment->company->taken[seat]);
}

bool tricks_fill_the_stage(const Moment *moment)
{
    return shows_seat(moment, 0) && shows_seat(moment, 1);
}

static Rect sheet_rect(const Moment *moment, int32_t seat)
{
    float aside = tricks_fill_the_stage(moment) ? (seat == 0 ? -314.0F : 314.0F) : 0;
    return rect_around((Vec){CENTRE_X + aside, 364}, 610, 520);
}

static Rect offer_rect(Rect sheet, int offer)
{
    float middle = rect_centre(sheet).x;
    return (Rect){offer ? middle + OFFER_GAP / 2.0F : middle - OFFER_GAP / 2.0F - OFFER_WIDTH, sheet.y + 152,
                  OFFER_WIDTH, OFFER_HEIGHT};
}

void tricks_touch(const Kit *kit, const Moment *moment, int cursors[SEAT_COUNT], const Touch *touch)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        const Seat *picker = &moment_bill(moment)->seats[seat];
        int player = moment->players[seat];
        if (player == NO_PLAYER || picker->picks_left == 0)
            continue;
        GestureKind gesture = touch->gesture.player == player ? touch->gesture.kind : GESTURE_NONE;
        int cursor = gesture == GESTURE_LEFT ? 0 : gesture == GESTURE_RIGHT ? 1 : cursors[seat];
        bool chosen = gesture == GESTURE_CHOOSE;
        for (int offer = 0; touch->pointed && offer < 2; offer++)
            if (rect_holds(offer_rect(sheet_rect(moment, seat), offer), touch->pointer)) {
                cursor = offer;
                chosen = touch->clicked;
            }
        if (picker->offers[cursor] == NO_TRICK)
            cursor = 0;
        if (chosen || cursor != cursors[seat])
            kit_sound(kit, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
        cursors[seat] = cursor;
        if (chosen)
            input_order(kit->input, player, cursor ? ORDER_PICK_SECOND : ORDER_PICK_FIRST);
    }
}

static void draw_offer(const Kit *kit, Rect rect, int32_t trick, bool current)
{
    float x = rect_centre(rect).x;
    rect.y -= current ? 6 : 0;
    print_card(kit, rect, current ? COLOUR_PAPER : COLOUR_BUFF);
    shape_frame(kit->canvas, rect_inset(rect, 9), current ? 3 : 1, current ? COLOUR_TEAL : COLOUR_FADED);
    print_lifted(kit, kit->tricks[trick], (Placing){.at = {x, rect.y + 82}});
    if (current)
        print_ribbon(kit, rect_around((Vec){x, rect.y + 166}, rect.width + 14, 34), COLOUR_TEAL);
    print_label(
        kit, trick_title(trick),
        (Slug){{x, rect.y + 172}, 19, current ? COLOUR_PAPER : COLOUR_INK, ALIGN_CENTRE, rect.width - 40});
    print_within(kit, trick_blurb(trick), FACE_ITALIC,
                 (Slug){.size = 22, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                 (Rect){rect.x + 20, rect.y + 188, rect.width - 40, 88});
}

static void draw_sheet(const Kit *kit, const Moment *moment, int32_t seat, int cursor)
{
    const Bill *bill = moment_bill(moment);
    const Seat *picker = &bill->seats[seat];
    int player = moment->players[seat];
    Rect sheet = sheet_rect(moment, seat);
    float x = rect_centre(sheet).x;
    const char *aside = picker->picks_left > 1 ? TR("The house wants an encore: you may learn two tricks.")
                                               : TR("There is just time to learn one trick.");
    print_notice(kit, sheet, seat == bill->hero_seat ? TR("A trick for Tansy") : TR("For the Understudy"),
                 picker->picks_left ? aside : TR("Word perfect."));
    if (picker->picks_left == 0) {
        print_paragraph(kit, waiting_words(moment, 1 - seat).text, FACE_ITALIC,
                        (Slug){{x, sheet.y + 300}, 26, COLOUR_PLUM, ALIGN_CENTRE, 440});
        return;
    }
    if (picker->offers[cursor] == NO_TRICK)
        cursor = 0;
    for (int offer = 0; offer < 2; offer++)
        if (picker->offers[offer] != NO_TRICK)
            draw_offer(kit, offer_rect(sheet, offer), picker->offers[offer],
                       player != NO_PLAYER && offer == cursor);
    if (player == NO_PLAYER)
        return;
    Phrase limit = phrase(TR("%d s left"), moment_seconds_left(moment));
    Hint hints[] = {{input_gesture_name(kit->input, player, GESTURE_LEFT),
                     input_gesture_name(kit->input, player, GESTURE_RIGHT), TR("choose")},
                    {.key = input_choose_name(kit->input, player), .words = TR("learn it")},
                    {.words = limit.text}};
    print_hints(kit, hints, bill->phase_until ? 3 : 2, (Vec){x, sheet.y + 476}, COLOUR_INK);
}

void tricks_draw(const Kit *kit, const Moment *moment, const int cursors[SEAT_COUNT])
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (shows_seat(moment, seat))
            draw_sheet(kit, moment, seat, cursors[seat]);
}
