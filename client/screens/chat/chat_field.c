#include "screens/chat/chat_field.h"

#include "base/translation.h"

// The count of characters shows from here on.
enum { NEAR_LIMIT = CHAT_CHARACTER_LIMIT * 3 / 4, COUNT_WIDTH = 84, TEXT_SIZE = 16 };

void chat_field_open(ChatField *chat, const UiContext *ui)
{
    chat->open = true;
    chat->keyboard = (ScreenKeyboard){.open = ui->input->last_press.happened && ui->input->last_press.on_pad};
    input_set_typing(ui->input, true);
}

static bool edit(ChatField *chat, const UiContext *ui, const UiEvent *event)
{
    if (chat->keyboard.open && (event->sdl->type == SDL_KEYDOWN || event->sdl->type == SDL_TEXTINPUT))
        chat->keyboard.open = false;
    if (chat->keyboard.open) {
        bool done = screen_keyboard_handle_event(&chat->keyboard, ui, &chat->field, event);
        chat->open = chat->keyboard.open;
        return done;
    }
    if (text_field_handle_event(&chat->field, event->sdl))
        return false;
    chat->open = !ui_event_is_back(event) && event->nav.action != NAV_CONFIRM && !event->clicked;
    return event->nav.action == NAV_CONFIRM;
}

bool chat_field_handle_event(ChatField *chat, const UiContext *ui, const UiEvent *event)
{
    text_field_attach(&chat->field, chat->text, sizeof chat->text, TEXT_PLAIN);
    bool sends = edit(chat, ui, event);
    if (SDL_utf8strlen(chat->text) > CHAT_CHARACTER_LIMIT)
        ui_play_sound(ui, SOUND_MENU_REFUSE);
    while (SDL_utf8strlen(chat->text) > CHAT_CHARACTER_LIMIT)
        text_field_backspace(&chat->field);
    return sends;
}

static void draw_count(const ChatField *chat, const UiContext *ui, Rect box)
{
    int count = (int)SDL_utf8strlen(chat->text);
    if (count >= NEAR_LIMIT)
        ui_draw_figures(ui, ui_format("%d/%d", count, CHAT_CHARACTER_LIMIT).text,
                        (LabelStyle){{box.x + box.width - 8, rect_centre(box).y + 5},
                                     14,
                                     count == CHAT_CHARACTER_LIMIT ? COLOUR_WIRE : COLOUR_PLUM,
                                     ALIGN_RIGHT,
                                     COUNT_WIDTH - 14});
}

// The text is drawn at its own size, and slides left to keep the caret in the box.
static void draw_text(const ChatField *chat, const UiContext *ui, Rect box)
{
    char before_caret[CHAT_TEXT_SIZE];
    SDL_strlcpy(before_caret, chat->text, chat->field.caret + 1);
    float overflow =
        text_width(ui->canvas, before_caret, (TextStyle){.face = FACE_FIGURES, .size = TEXT_SIZE}) + 14 -
        box.width;
    Rect clip = canvas_clip(ui->canvas, box);
    text_field_draw(
        &chat->field, ui, chat->text, TEXT_PLAIN,
        (LabelStyle){
            {box.x + 8 - fmaxf(0, overflow), rect_centre(box).y + 6}, TEXT_SIZE, COLOUR_INK, ALIGN_LEFT, 0});
    canvas_clip(ui->canvas, clip);
}

void chat_field_draw(const ChatField *chat, const UiContext *ui, Rect box)
{
    KeyHint open_hint = {.key = input_key_name(ui->input, 0, ACTION_CHAT), .text = TR("chat")};
    KeyHint hints[] = {{.key = key_name_of_scancode(SDL_SCANCODE_RETURN), .text = TR("send")},
                       {.key = key_name_of_scancode(SDL_SCANCODE_ESCAPE), .text = TR("back")}};
    shape_rect(ui->canvas, box, chat->open ? COLOUR_WHITE : colour_faded(COLOUR_BUFF, 0.6F));
    if (!chat->open) {
        ui_draw_hints(ui, &open_hint, 1, rect_centre(box), COLOUR_PLUM);
        return;
    }
    shape_frame(ui->canvas, box, 2, COLOUR_TEAL);
    if (!chat->text[0] && !chat->field.composition[0])
        ui_draw_hints(ui, hints, COUNT_OF(hints), rect_centre(box), COLOUR_PLUM);
    draw_count(chat, ui, box);
    draw_text(chat, ui, (Rect){box.x + 2, box.y, box.width - COUNT_WIDTH, box.height});
}

void chat_field_draw_keyboard(const ChatField *chat, const UiContext *ui)
{
    if (chat->open && chat->keyboard.open)
        screen_keyboard_draw(&chat->keyboard, ui, TR("Chat"), &chat->field, chat->text, TEXT_PLAIN);
}
