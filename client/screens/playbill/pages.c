#include "screens/playbill/pages.h"

#include "base/words.h"
#include "screens/names.h"

const SeatWish JOIN_PARTS[4] = {WISH_FIRST_FREE, WISH_HERO, WISH_UNDERSTUDY, WISH_AUDIENCE};

static const struct {
    const char *heading, *introduction;
    Page parent;
} PAGES[PAGE_COUNT] = {
    [PAGE_FRIEND] =
        {TR_LATER("Two players"),
         TR_LATER("One of you is Tansy. The other is the Understudy, a glove on a wire, who steps into her "
                  "foes and works the trapdoors to stop her."),
         PAGE_FRONT},
    [PAGE_HOST] =
        {TR_LATER("Host a game"),
         TR_LATER("The show runs on this computer, and your address is shown on the stage. A friend chooses "
                  "Join a game and types it in, at any moment."),
         PAGE_FRIEND},
    [PAGE_JOIN] = {TR_LATER("Join a game"),
                   TR_LATER("Type or paste the address shown on your friend’s stage, or that of a server."),
                   PAGE_FRIEND},
    [PAGE_COUCH] =
        {TR_LATER("One keyboard"),
         TR_LATER("Tansy has the arrows, Space and Enter. The Understudy has the letters on the left, or "
                  "the first gamepad."),
         PAGE_FRIEND},
    [PAGE_DOUBLE_BILL] =
        {TR_LATER("A double bill"),
         TR_LATER("Each of you plays Tansy once in the same act, while the other is the Understudy. "
                  "The higher Applause wins."),
         PAGE_FRIEND},
    [PAGE_BOT] = {TR_LATER("With a bot"),
                  TR_LATER("A bot takes the other part. It has the same keys as you, and sees no more."),
                  PAGE_FRONT},
    [PAGE_BESTS] = {.heading = TR_LATER("Best results")},
    [PAGE_KEYS] = {.heading = TR_LATER("The keys")},
    [PAGE_CALLING] = {TR_LATER("One moment"), TR_LATER("We are knocking at the stage door."), PAGE_FRONT},
    [PAGE_REGRET] = {.heading = TR_LATER("We regret")},
};

const char *page_heading(Page page)
{
    return PAGES[page].heading ? TR(PAGES[page].heading) : "";
}

const char *page_introduction(Page page)
{
    return PAGES[page].introduction ? TR(PAGES[page].introduction) : "";
}

Page page_parent(const Playbill *playbill)
{
    bool interrupts = playbill->page == PAGE_CALLING || playbill->page == PAGE_REGRET;
    return interrupts ? playbill->booked_from : PAGES[playbill->page].parent;
}

bool start_is_open(const Playbill *playbill, Start start)
{
    return start == START_SAVED ? playbill->saved.stage != NULL : start == START_TOP || playbill->bests.won;
}

static Phrase saved_run_words(const Playbill *playbill)
{
    const char *act = stage_words(playbill->saved.stage->heading.title);
    return phrase(playbill->saved.bookmark.chalk_mark == NO_THING ? TR("%s, from its start")
                                                                  : TR("%s, from the chalk mark"),
                  act);
}

static void add_turned(Menu *menu, Choice choice, const char *label, const char *value, const char *help)
{
    menu_add(menu, (int)choice, label, phrase("‹ %s ›", value).text, help);
}

static void add_typed(Menu *menu, Choice choice, const char *label, const char *typed, const char *example,
                      const char *help)
{
    menu_add(menu, (int)choice, label, example, help);
    menu->lines[menu->count - 1].typed = typed;
}

static void add_start(Menu *menu, const Playbill *playbill)
{
    Phrase starts[START_COUNT] = {phrase("%s", TR("the top")), {""}, phrase("%s", TR("a second house"))};
    if (start_is_open(playbill, START_SAVED))
        starts[START_SAVED] = saved_run_words(playbill);
    if (start_is_open(playbill, START_SAVED) || start_is_open(playbill, START_SECOND_HOUSE))
        add_turned(menu, CHOICE_START, TR("From"), starts[playbill->start].text,
                   TR("A new run takes the place of the saved one."));
}

static void add_name(Menu *menu, const Playbill *playbill)
{
    add_typed(menu, CHOICE_NAME, TR("Your name"), playbill->form.name, TR("none"),
              TR("It is shown to the other player."));
}

static void add_skill(Menu *menu, const Playbill *playbill)
{
    static const char *const SKILLS[SKILL_COUNT] = {TR_LATER("idle"), TR_LATER("a novice"),
                                                    TR_LATER("middling"), TR_LATER("an expert")};
    add_turned(menu, CHOICE_SKILL, TR("The bot is"), TR(SKILLS[playbill->form.skill]),
               TR("A better bot reacts sooner and slips less."));
}

static void add_front(Menu *menu, const Playbill *playbill)
{
    bool saved = start_is_open(playbill, START_SAVED);
    if (saved)
        menu_add(menu, CHOICE_RESUME, TR("Resume"), saved_run_words(playbill).text,
                 TR("The house has kept your seat, and its opinion."));
    menu_add(menu, CHOICE_SOLO, TR("Raise the curtain"), TR("play alone"),
             saved ? TR("A new run, which takes the place of the saved one.")
                   : TR("Miss Tansy will attempt her one line. Kindly spare the moths."));
    if (start_is_open(playbill, START_SECOND_HOUSE))
        menu_add(menu, CHOICE_SECOND_HOUSE, TR("Second house"), TR("faster, with more foes"),
                 TR("By popular demand, and against advice."));
    menu_add(menu, PAGE_FRIEND, TR("Two players"), TR("host, join, or one keyboard"),
             TR("One plays Tansy. The other plays everybody else."));
    menu_add(menu, PAGE_BOT, TR("With a bot"), TR("either part, or rehearse"),
             TR("Try the Understudy’s part without troubling a friend."));
    menu_add(menu, PAGE_BESTS, TR("Best results"), TR("Applause and times"),
             TR("As reported in the better papers."));
    menu_add(menu, PAGE_KEYS, TR("The keys"), TR("for both parts"), TR("Gamepads are admitted."));
    menu_add(menu, CHOICE_QUIT, TR("Go home"), TR("quit"), TR("Mind the ladder."));
}

static void add_friend(Menu *menu)
{
    menu_add(menu, PAGE_HOST, TR("Host a game"), TR("a friend joins you"),
             TR("Play at once; they can come and go as they please."));
    menu_add(menu, PAGE_JOIN, TR("Join a game"), TR("by its address"),
             TR("As Tansy, as the Understudy, or in the audience."));
    menu_add(menu, PAGE_COUCH, TR("One keyboard"), TR("side by side"), TR("Elbows are not in the rules."));
    menu_add(menu, PAGE_DOUBLE_BILL, TR("A double bill"), TR("each plays Tansy once"),
             TR("One act, twice, and a winner."));
}

static void add_host(Menu *menu, const Playbill *playbill)
{
    menu_add(menu, CHOICE_HOST, TR("Open the doors"), TR("start hosting"),
             TR("Over the internet, forward the UDP port on your router."));
    add_turned(menu, CHOICE_HOST_PART, TR("Your part"), role_title((Role)playbill->host_part),
               TR("The Understudy rehearses until Tansy comes."));
    add_start(menu, playbill);
    add_name(menu, playbill);
    add_typed(menu, CHOICE_PORT, TR("Port"), playbill->port, TR("any free one"),
              TR("Change it only if it is in use."));
}

static void add_join(Menu *menu, const Playbill *playbill)
{
    SeatWish part = JOIN_PARTS[playbill->join_part];
    add_typed(menu, CHOICE_ADDRESS, TR("Address"), playbill->form.address, TR("such as 192.168.1.20:7490"),
              TR("Ctrl+V pastes. Enter joins."));
    add_turned(menu, CHOICE_JOIN_PART, TR("Your part"),
               part == WISH_FIRST_FREE ? TR("whichever is free") : role_title((Role)part),
               TR("The audience can take a seat when one comes free."));
    add_name(menu, playbill);
    add_typed(menu, CHOICE_ROOM, TR("Room"), playbill->form.room, "main",
              TR("On a server, friends agree on any name. It is made if need be."));
    menu_add(menu, CHOICE_JOIN, TR("Join"), TR("knock at the stage door"),
             playbill->saved.stage ? TR("A run that you play as Tansy takes the place of your saved one.")
                                   : NULL);
}

static void add_double_bill(Menu *menu, const Playbill *playbill)
{
    const Level *act = playbill->content->show.acts[playbill->act];
    add_turned(menu, CHOICE_ACT, TR("The act"), stage_words(act->heading.text), NULL);
    menu_add(menu, CHOICE_DOUBLE_HOST, TR("Host it"), TR("a friend joins you"),
             TR("Your friend chooses Join a game, as for any other."));
    menu_add(menu, CHOICE_DOUBLE_COUCH, TR("One keyboard"), TR("side by side"),
             TR("Each keeps their own keys for both halves."));
    menu_add(menu, CHOICE_DOUBLE_BOT, TR("Against a bot"), TR("you go first"), NULL);
    add_skill(menu, playbill);
}

static void add_bot(Menu *menu, const Playbill *playbill)
{
    menu_add(menu, CHOICE_BOT_UNDERSTUDY, TR("Be Tansy"), TR("against a bot Understudy"),
             TR("The whole show, with somebody in the wings."));
    menu_add(menu, CHOICE_BOT_TANSY, TR("Be the Understudy"), TR("against a bot Tansy"),
             TR("Keep the run going."));
    menu_add(menu, CHOICE_REHEARSE, TR("Rehearse"), TR("try every puppet"),
             TR("An empty stage, and nobody to hurt."));
    add_skill(menu, playbill);
    add_start(menu, playbill);
}

Menu page_menu(const Playbill *playbill)
{
    Menu menu = {.first = {CENTRE_X - 254, 316, 508, 44}};
    switch (playbill->page) {
    case PAGE_FRONT:
        add_front(&menu, playbill);
        menu.first.height = floorf(232 / (float)menu.count);
        menu.first.y = 373;
        return menu;
    case PAGE_FRIEND:
        add_friend(&menu);
        break;
    case PAGE_HOST:
        add_host(&menu, playbill);
        break;
    case PAGE_JOIN:
        add_join(&menu, playbill);
        break;
    case PAGE_COUCH:
        menu_add(&menu, CHOICE_COUCH, TR("Raise the curtain"), TR("begin"),
                 TR("The Understudy’s keys are printed under the stage."));
        add_start(&menu, playbill);
        break;
    case PAGE_DOUBLE_BILL:
        add_double_bill(&menu, playbill);
        break;
    case PAGE_BOT:
        add_bot(&menu, playbill);
        break;
    default:
        menu.first = (Rect){CENTRE_X - 150, playbill->page == PAGE_KEYS ? 630 : 548, 300, 40};
        break;
    }
    menu_add(&menu, CHOICE_BACK, playbill->page == PAGE_CALLING ? TR("Cancel") : TR("Back"), "", NULL);
    return menu;
}
