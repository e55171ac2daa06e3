// The cards of a show that is held: the pause, the wait for an empty seat, and the count back in.
#include "screens/cards/cards.h"

#include "base/words.h"
#include "screens/kit/names.h"

enum { CARD_WIDTH = 600, CARD_TOP = 130, MENU_TOP = 304, LINE_HEIGHT = 38 };

Phrase waiting_words(const Moment *moment, int32_t seat)
{
    int32_t seconds = moment_seconds_left(moment);
    const char *who = seat_title(moment, seat);
    return seconds ? phrase(TR("%s is not ready yet. The show goes on in %d s."), who, seconds)
                   : phrase(TR("%s is not ready yet."), who);
}

void card_add_leave(Menu *menu, const Moment *moment, CardCursor cursor)
{
    menu_add(menu, WANT_TO_LEAVE, cursor.doubts_leaving ? TR("Again, to be sure") : TR("Leave"),
             moment->hosting ? TR("ends it for everyone") : TR("back to the playbill"), NULL);
}

Menu pause_menu(const Moment *moment, CardCursor cursor)
{
    const Bill *bill = moment_bill(moment);
    bool hero_away = !moment->company->taken[bill->hero_seat];
    Menu menu = {.first = {CENTRE_X - 250, MENU_TOP, 500, LINE_HEIGHT}};
    if (bill->phase != PHASE_WAITING &&
        (bill->phase != PHASE_PAUSED || moment->players[bill->paused_by] != NO_PLAYER))
        menu_add(&menu, WANT_TO_GO_ON, TR("On with the show"), TR("resume"), NULL);
    else // first, so that a key that was meant for the stage does nothing
        menu_add(&menu, WANT_NOTHING, TR("Wait"), TR("and keep your place"), NULL);
    if (moment_only_watches(moment) && moment_has_free_seat(moment))
        menu_add(&menu, WANT_SEAT, TR("Take the free seat"),
                 hero_away ? TR("as Tansy") : TR("as the Understudy"), NULL);
    if (moment->stand_in == STAND_IN_OFFERED)
        menu_add(&menu, WANT_STAND_IN, TR("Call a bot"),
                 hero_away ? TR("to play Tansy") : TR("to be the Understudy"), NULL);
    menu_add(&menu, WANT_KEYS, TR("The keys"), TR("for both parts"), NULL);
    menu_add(&menu, WANT_SETTINGS, TR("Settings"), TR("sound, controls, access"), NULL);
    if (moment->shared)
        menu_add(&menu, WANT_COMPANY, TR("The company"), TR("who is in the room"), NULL);
    if (moment->stand_in == STAND_IN_PLAYING)
        menu_add(&menu, WANT_NO_STAND_IN, TR("Send the bot home"), TR("frees its seat"), NULL);
    card_add_leave(&menu, moment, cursor);
    return menu;
}

// Tansy's, unless she is here and it is a double bill that lacks her rival.
static int32_t absent_seat(const Bill *bill)
{
    return bill->double_bill && bill->seats[bill->hero_seat].present ? 1 - bill->hero_seat : bill->hero_seat;
}

static Phrase pause_heading(const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    int32_t seat = absent_seat(bill);
    if (bill->phase != PHASE_WAITING)
        return phrase("%s", bill->phase == PHASE_PAUSED ? TR("A short pause") : TR("The foyer"));
    if (moment->company->taken[seat])
        return phrase(TR("Waiting for %s"), seat_title(moment, seat));
    return phrase("%s", seat == bill->hero_seat ? TR("Waiting for Tansy") : TR("Waiting for a rival"));
}

static Phrase waiting_aside(const Moment *moment)
{
    int32_t seat = absent_seat(moment_bill(moment));
    int32_t seconds = moment_seconds_left(moment);
    const char *cause = TR("The stage is held, just as it is, until the empty seat is taken.");
    if (moment->company->away[seat])
        cause = TR("Their line has dropped, and their seat is being kept.");
    else if (moment->company->taken[seat])
        cause = TR("They are loading, or their line is bad. The seat is kept.");
    return seconds ? phrase("%s\n%s", cause, phrase(TR("In %d s we go to rehearsal."), seconds).text)
                   : phrase("%s", cause);
}

static Phrase pause_aside(const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    int32_t seconds = moment_seconds_left(moment);
    int32_t left = bill->seats[bill->paused_by].pauses_left;
    if (bill->phase == PHASE_WAITING)
        return waiting_aside(moment);
    if (bill->phase == PHASE_PAUSED && seconds > 0 && moment->players[bill->paused_by] != NO_PLAYER)
        return phrase(TR("Pauses left to you in this act: %d.\nThe show goes on in %d s."), left, seconds);
    if (bill->phase == PHASE_PAUSED && seconds > 0)
        return phrase(TR("%s has called a pause, and has %d more.\nThe show goes on in %d s."),
                      seat_title(moment, bill->paused_by), left, seconds);
    if (bill->phase == PHASE_PAUSED)
        return phrase(
            "%s",
            TR("The company is holding its breath, which is easy, being card. Take as long as you like."));
    if (bill->phase == PHASE_PLAY && !moment_only_watches(moment) && moment->shared &&
        bill->seats[moment_own_seat(moment)].pauses_left == 0)
        return phrase("%s", TR("You have no pauses left, so the show is going on behind this card."));
    return phrase("%s", TR("Nothing is paused.\nThe show is going on behind this card."));
}

void pause_draw(const Kit *kit, const Moment *moment, CardCursor cursor)
{
    Menu menu = pause_menu(moment, cursor);
    float height = (float)(MENU_TOP - CARD_TOP + LINE_HEIGHT * menu.count + 32);
    print_dim(kit, DIM_BEHIND_CARD);
    print_notice(kit, (Rect){CENTRE_X - CARD_WIDTH / 2.0F, CARD_TOP, CARD_WIDTH, height},
                 pause_heading(moment).text, pause_aside(moment).text);
    menu_draw(kit, &menu, cursor.line);
    if (kit->input->hands[0].lost_pad || kit->input->hands[1].lost_pad)
        print_slip(kit,
                   &(Hint){.words = TR("A gamepad is unplugged. Plug it back in, or go on with the keys.")},
                   1, (Vec){CENTRE_X, CARD_TOP - 30}, COLOUR_GILT);
    if (moment->invitation[0] && moment_has_free_seat(moment))
        print_invitation(kit, moment->invitation, (Vec){CENTRE_X, CARD_TOP + height + 4});
}

// In a double bill the parts change hands, so it says whose they are.
static Phrase count_in_words(const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    bool hero = moment_player(moment, ROLE_HERO) != NO_PLAYER;
    bool understudy = moment_player(moment, ROLE_UNDERSTUDY) != NO_PLAYER;
    if (!bill->double_bill)
        return phrase("%s", TR("Places, please"));
    if (hero == understudy)
        return phrase(TR("%s is Tansy"), seat_title(moment, bill->hero_seat));
    return phrase("%s", hero ? TR("You are Tansy") : TR("You are the Understudy"));
}

void count_in_draw(const Kit *kit, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    float into_second =
        (float)(TICKS_PER_SECOND - 1 - max_i32(0, bill->phase_until - bill->clock - 1) % TICKS_PER_SECOND);
    float scale = 1 + 0.25F * (1 - ease(into_second / 14));
    // Over the footlights: the stage is what they need to see.
    Vec centre = {CENTRE_X, 606};
    shape_disc(kit->canvas, centre, 46 * scale, COLOUR_INK);
    shape_disc(kit->canvas, centre, 44 * scale, COLOUR_CREAM);
    shape_ring(kit->canvas, centre, 38 * scale, 2, COLOUR_PLUM);
    print_figures(kit, phrase("%d", moment_seconds_left(moment)).text,
                  (Slug){{centre.x, centre.y + 18}, 50, COLOUR_PLUM, ALIGN_CENTRE, 0});
    print_ribbon(kit, rect_around((Vec){centre.x, centre.y + 54}, 320, 32), COLOUR_TEAL);
    print_label(kit, count_in_words(moment).text,
                (Slug){{centre.x, centre.y + 60}, 17, COLOUR_PAPER, ALIGN_CENTRE, 280});
}
