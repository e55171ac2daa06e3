#include "screens/lobby/name_prompt.h"

#include "base/translation.h"

#define DIALOG ((Rect){CENTRE_X - 310, 210, 620, 270})

enum { ID_NAME, ID_DONE };

static Menu build_menu(const NamePrompt *prompt)
{
    Menu menu = {.first = {CENTRE_X - 260, DIALOG.y + 156, 520, 40}, .typing = &prompt->typing};
    // Building the items changes nothing. The owner edits the text through its item.
    menu_add_text_field(&menu, ID_NAME, TR("Your name"), (char *)prompt->name, sizeof prompt->name,
                        TR("type it in"), NULL);
    menu_add(&menu, ID_DONE, TR("OK"), "", NULL);
    return menu;
}

void name_prompt_handle_event(NamePrompt *prompt, const UiContext *ui, const UiEvent *event)
{
    Menu menu = build_menu(prompt);
    TypingResult typed = menu_handle_typing(ui, &menu, prompt->cursor, &prompt->typing, event);
    if (typed == TYPING_HANDLED)
        return;
    bool done =
        typed == TYPING_DONE || menu_handle_event(ui, &menu, &prompt->cursor, event) != MENU_NO_CHOICE;
    prompt->open = !done && !ui_event_is_back(event);
    if (!done)
        return;
    text_trim(prompt->name);
    SDL_strlcpy(ui->settings_file->current.name, prompt->name, DISPLAY_NAME_SIZE);
}

void name_prompt_draw(const NamePrompt *prompt, const UiContext *ui)
{
    Menu menu = build_menu(prompt);
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_dialog(ui, DIALOG, TR("What is your name?"),
                   TR("Everyone in the room sees it.\nYou can change it in the settings."));
    menu_draw(ui, &menu, prompt->cursor);
    menu_draw_keyboard(ui, &menu, prompt->cursor);
}
