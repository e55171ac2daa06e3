#include "screens/overlays/consent_prompt.h"

#include "screens/ui/display_names.h"

#define DIALOG ((Rect){CENTRE_X - 310, 200, 620, 300})
#define BANNER_CENTRE ((Vec){CENTRE_X, 20})
// A key that was meant for something else must not answer.
#define INPUT_DELAY_SECONDS 0.6F

enum { NAME_WIDTH = 200 };

static bool is_asked(const ConsentPrompt *prompt, const RoomState *room)
{
    const Person *opponent = room_state_opponent(room);
    return prompt->seen.kind != PROPOSAL_NONE && !prompt->answered && opponent &&
           opponent->id == prompt->seen.by;
}

static void open_dialog(ConsentPrompt *prompt, const UiContext *ui)
{
    prompt->open = true;
    prompt->opened_at = ui->seconds;
    // Ending a match cannot be undone, so it is not the default.
    prompt->cursor = prompt->seen.kind == PROPOSAL_ABANDON;
}

void consent_prompt_update(ConsentPrompt *prompt, const UiContext *ui, const RoomState *room,
                           bool may_interrupt)
{
    const Proposal *proposal = &room->view->proposal;
    if (proposal->number != prompt->seen.number || proposal->kind != prompt->seen.kind) {
        *prompt = (ConsentPrompt){.seen = *proposal};
        if (is_asked(prompt, room))
            ui_play_sound(ui, SOUND_CALL_BELL);
    }
    if (!prompt->open && may_interrupt && is_asked(prompt, room))
        open_dialog(prompt, ui);
}

bool consent_prompt_wants_event(const ConsentPrompt *prompt, const RoomState *room, const UiEvent *event)
{
    return prompt->open || (event->nav.action == NAV_PAUSE && is_asked(prompt, room));
}

static Menu build_menu(void)
{
    Menu menu = {.first = {CENTRE_X - 150, DIALOG.y + 168, 300, 38}};
    menu_add(&menu, CONSENT_GIVEN, TR("Agree"), "", NULL);
    menu_add(&menu, CONSENT_REFUSED, TR("Decline"), "", NULL);
    return menu;
}

Consent consent_prompt_handle_event(ConsentPrompt *prompt, const UiContext *ui, const UiEvent *event)
{
    if (!prompt->open) {
        open_dialog(prompt, ui);
        return CONSENT_UNDECIDED;
    }
    Menu menu = build_menu();
    bool is_early = ui_seconds_since(ui, prompt->opened_at) < INPUT_DELAY_SECONDS;
    UiEvent heeded = is_early ? ui_event_without_choice(event) : *event;
    int choice =
        ui_event_is_back(&heeded) ? CONSENT_REFUSED : menu_handle_event(ui, &menu, &prompt->cursor, &heeded);
    if (choice == MENU_NO_CHOICE)
        return CONSENT_UNDECIDED;
    prompt->open = false;
    prompt->answered = true;
    return (Consent)choice;
}

static UiText short_name(const UiContext *ui, const Person *person)
{
    return ui_shorten(ui, person_title(person->name, person->id).text,
                      (TextStyle){.face = FACE_ITALIC, .size = 20}, NAME_WIDTH);
}

static UiText request_text(ProposalKind kind, const char *name)
{
    if (kind == PROPOSAL_SWAP_PARTS)
        return ui_format(TR("%s asks to swap roles."), name);
    if (kind == PROPOSAL_LONG_PAUSE)
        return ui_format(TR("%s asks for a pause of %d minutes."), name, LONG_PAUSE_SECONDS / 60);
    return ui_format(TR("%s asks to end this match."), name);
}

static const char *consequence_text(ProposalKind kind, const RoomState *room)
{
    if (kind == PROPOSAL_SWAP_PARTS)
        return room_state_role(room, room->me) == ROLE_HERO ? TR("You would play the Understudy.")
                                                            : TR("You would play Tansy.");
    return kind == PROPOSAL_LONG_PAUSE ? TR("It ends sooner if you are both ready.")
                                       : TR("You would both go to the green room, with no result.");
}

static void draw_dialog(const ConsentPrompt *prompt, const UiContext *ui, const RoomState *room,
                        const char *request)
{
    static const char *const HEADINGS[PROPOSAL_KIND_COUNT] = {
        [PROPOSAL_SWAP_PARTS] = TR_LATER("Swap roles?"),
        [PROPOSAL_LONG_PAUSE] = TR_LATER("A longer pause?"),
        [PROPOSAL_ABANDON] = TR_LATER("End the match?")};
    Menu menu = build_menu();
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_dialog(ui, DIALOG, TR(HEADINGS[prompt->seen.kind]),
                   ui_format("%s\n%s", request, consequence_text(prompt->seen.kind, room)).text);
    menu_draw(ui, &menu, prompt->cursor);
    ui_draw_italic(ui, ui_format(TR("%d s left"), room->seconds_left).text,
                   (LabelStyle){{CENTRE_X, DIALOG.y + DIALOG.height - 28}, 19, COLOUR_PLUM, ALIGN_CENTRE, 0});
}

void consent_prompt_draw(const ConsentPrompt *prompt, const UiContext *ui, const RoomState *room)
{
    const Person *opponent = room_state_opponent(room);
    if (prompt->seen.kind == PROPOSAL_NONE || prompt->answered || !opponent)
        return;
    UiText name = short_name(ui, opponent);
    UiText request = request_text(prompt->seen.kind, name.text);
    UiText waiting = ui_format(TR("Waiting for %s to answer: %d s"), name.text, room->seconds_left);
    KeyHint hints[] = {{.text = request.text},
                       {.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("answer")}};
    if (prompt->open)
        draw_dialog(prompt, ui, room, request.text);
    else if (is_asked(prompt, room))
        ui_draw_hint_panel(ui, hints, COUNT_OF(hints), BANNER_CENTRE, COLOUR_GILT);
    else
        ui_draw_hint_panel(ui, &(KeyHint){.text = waiting.text}, 1, BANNER_CENTRE, COLOUR_GILT);
}
