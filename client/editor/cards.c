// The questions that the bench asks, and their answers.
#include "editor/bench.h"

#include "base/translation.h"

enum { ANSWER_CAP = 4 };

// The first answer is the one offered, and the last is what Esc gives.
static const struct {
    const char *heading, *words;
    struct {
        CommandKind kind;
        const char *label;
    } answers[ANSWER_CAP];
} CARDS[] = {
    [CARD_NONE] = {.heading = NULL},
    [CARD_FOUND_WORK] = {TR_LATER("Unsaved work"),
                         TR_LATER(
                             "The bench was left with changes to this stage that never reached its file."),
                         {{DO_TAKE_UP, TR_LATER("Take them up")},
                          {DO_THROW_AWAY, TR_LATER("Throw them away")}}},
    [CARD_LEAVING] = {TR_LATER("Leave the bench?"),
                      TR_LATER("Everything is saved."),
                      {{DO_LEAVE_UNSAVED, TR_LATER("Leave")}, {DO_CLOSE_CARD, TR_LATER("Stay")}}},
    [CARD_LEAVING_UNSAVED] = {TR_LATER("Save before leaving?"),
                              TR_LATER("The stage has changes that are not in its file."),
                              {{DO_SAVE_AND_LEAVE, TR_LATER("Save and leave")},
                               {DO_LEAVE_UNSAVED, TR_LATER("Throw them away")},
                               {DO_CLOSE_CARD, TR_LATER("Stay")}}},
    [CARD_CONFLICT] =
        {TR_LATER("The file has changed"),
         TR_LATER("Another program has saved this stage since the bench read it. Which should be kept?"),
         {{DO_SAVE_BESIDE, TR_LATER("Both")},
          {DO_SAVE_OVER, TR_LATER("The bench's")},
          {DO_RELOAD, TR_LATER("The file's")},
          {DO_CLOSE_CARD, TR_LATER("Not now")}}},
    [CARD_ERROR] = {TR_LATER("With regret"), NULL, {{DO_CLOSE_CARD, TR_LATER("Back to the bench")}}},
    [CARD_PROVING] = {TR_LATER("Proving"),
                      TR_LATER("A bot is looking for a way through."),
                      {{DO_STOP_PROVING, TR_LATER("Cancel")}}},
    [CARD_PROVED] = {TR_LATER("It can be won"),
                     NULL,
                     {{DO_WATCH_PROOF, TR_LATER("Watch the way")},
                      {DO_CLOSE_CARD, TR_LATER("Back to the bench")}}},
    [CARD_UNPROVED] = {TR_LATER("No way found yet"),
                       NULL,
                       {{DO_WATCH_PROOF, TR_LATER("Watch its best try")},
                        {DO_CLOSE_CARD, TR_LATER("Back to the bench")}}},
    [CARD_TYPING] = {NULL, NULL, {{DO_END_TYPING, TR_LATER("Done")}, {DO_CLOSE_CARD, TR_LATER("Cancel")}}},
    [CARD_KEYS] = {TR_LATER("The bench's keys"), NULL, {{DO_CLOSE_CARD, TR_LATER("Back to the bench")}}},
};

static int answer_count(Card card)
{
    int count = 0;
    while (count < ANSWER_CAP && CARDS[card].answers[count].label)
        count++;
    return count;
}

CommandKind cards_way_out(Card card)
{
    return card == CARD_FOUND_WORK ? DO_TAKE_UP : CARDS[card].answers[answer_count(card) - 1].kind;
}

const char *cards_heading(const Editor *editor)
{
    if (editor->card == CARD_TYPING)
        return panel_row_label(editor->typing.row);
    return CARDS[editor->card].heading ? TR(CARDS[editor->card].heading) : "";
}

UiText cards_words(const Editor *editor)
{
    if (editor->card == CARD_TYPING)
        return panel_typing_help(editor);
    if (editor->card == CARD_PROVED || editor->card == CARD_UNPROVED)
        return proving_verdict(editor);
    if (editor->card == CARD_ERROR)
        return editor->error_words;
    return ui_format("%s", CARDS[editor->card].words ? TR(CARDS[editor->card].words) : "");
}

Rect cards_rect(Card card)
{
    Vec centre = rect_centre(CAMERA_WINDOW);
    if (card == CARD_KEYS)
        return rect_inset(CANVAS_WHOLE, 40);
    // High up, so that the place which the bot reached shows below it.
    if (card == CARD_PROVED || card == CARD_UNPROVED)
        return (Rect){centre.x - 350, 70, 700, 220};
    return rect_around(centre, 700, card == CARD_TYPING || card == CARD_ERROR ? 340 : 240);
}

void cards_lay_out(Editor *editor)
{
    Rect card = cards_rect(editor->card);
    int count = answer_count(editor->card);
    float pitch = count < ANSWER_CAP ? 212 : 160;
    Rect rect = {rect_centre(card).x - pitch * (float)count / 2 + 5, card.y + card.height - 68, pitch - 10,
                 36};
    for (int at = 0; at < count; at++, rect.x += pitch) {
        Widget answer = {.kind = WIDGET_ANSWER,
                         .pane = PANE_CARD,
                         .rect = rect,
                         .command = {CARDS[editor->card].answers[at].kind, 0}};
        widgets_add(&editor->widgets, answer, TR(CARDS[editor->card].answers[at].label));
    }
}
