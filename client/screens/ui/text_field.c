#include "screens/ui/text_field.h"

#include "base/text.h"
#include "input/key_meaning.h"

#include <assert.h>
#include <string.h>

#define CARET_BLINK_SHARE 0.6
#define COLOUR_SELECTION RGB(0xF3C969)

enum { MAX_PASSWORD_DOTS = 24, MAX_CHARACTER_BYTES = 4 };

static bool is_continuation_byte(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t text_character_size(const char *text)
{
    size_t size = 1;
    while (is_continuation_byte(text[size]))
        size++;
    return size;
}

static size_t previous_character(const char *text, size_t at)
{
    while (at > 0 && is_continuation_byte(text[--at]))
        continue;
    return at;
}

static size_t next_character(const char *text, size_t at)
{
    return text[at] ? at + text_character_size(text + at) : at;
}

// The dots and colon of an address divide words, as spaces do.
static bool is_separator(char byte)
{
    return byte && strchr(" .:/,-", byte);
}

static size_t previous_word(const char *text, size_t at)
{
    while (at > 0 && is_separator(text[at - 1]))
        at--;
    while (at > 0 && !is_separator(text[at - 1]))
        at--;
    return at;
}

static size_t next_word(const char *text, size_t at)
{
    while (is_separator(text[at]))
        at++;
    while (text[at] && !is_separator(text[at]))
        at++;
    return at;
}

void text_drop_last_character(char *text)
{
    text[previous_character(text, strlen(text))] = '\0';
}

void text_trim(char *text)
{
    const char *first = text + strspn(text, " ");
    size_t length = strlen(first);
    while (length > 0 && first[length - 1] == ' ')
        length--;
    memmove(text, first, length);
    text[length] = '\0';
}

// Whether the field's caret and selection still describe this text.
static bool is_attached_to(const TextField *field, const char *text)
{
    return field->text == text && field->length == strlen(text) &&
           !is_continuation_byte(text[field->caret]) && !is_continuation_byte(text[field->anchor]);
}

void text_field_attach(TextField *field, char *text, size_t size, TextKind kind)
{
    size_t length = strlen(text);
    assert(length < size);
    if (!is_attached_to(field, text))
        *field = (TextField){text, size, kind, .length = length, .caret = length, .anchor = length};
}

static size_t selection_start(const TextField *field)
{
    return SDL_min(field->caret, field->anchor);
}

static size_t selection_end(const TextField *field)
{
    return SDL_max(field->caret, field->anchor);
}

void text_field_select_all(TextField *field)
{
    field->anchor = 0;
    field->caret = field->length;
}

static void delete_selection(TextField *field)
{
    size_t start = selection_start(field);
    size_t end = selection_end(field);
    memmove(field->text + start, field->text + end, field->length - end + 1);
    field->length -= end - start;
    field->caret = field->anchor = start;
}

// Deletes the selection, or if there is none, the text between the caret and `to`.
static void delete_to(TextField *field, size_t to)
{
    if (field->anchor == field->caret)
        field->anchor = to;
    delete_selection(field);
}

void text_field_backspace(TextField *field)
{
    delete_to(field, previous_character(field->text, field->caret));
}

static bool accepts(const TextField *field, const char *character, size_t size)
{
    char alone[MAX_CHARACTER_BYTES + 1] = "";
    if (size > MAX_CHARACTER_BYTES || (*character == ' ' && field->caret == 0 && field->kind == TEXT_PLAIN))
        return false;
    memcpy(alone, character, size);
    return text_is_printable(alone);
}

void text_field_insert(TextField *field, const char *text)
{
    delete_selection(field);
    for (size_t size = 0; *text; text += size) {
        size = text_character_size(text);
        if (!accepts(field, text, size))
            continue;
        if (field->length + size >= field->size)
            break;
        char *at = field->text + field->caret;
        memmove(at + size, at, field->length - field->caret + 1);
        memcpy(at, text, size);
        field->length += size;
        field->anchor = field->caret += size;
    }
}

// Line breaks, tabs and the no-break spaces of chat programs all become plain spaces.
static void normalise_spaces(char *text)
{
    static const char NO_BREAK_SPACE[] = "\u00A0";
    for (char *at = text; (at = strpbrk(at, "\t\r\n"));)
        *at = ' ';
    for (char *at = text; (at = strstr(at, NO_BREAK_SPACE));)
        memset(at, ' ', strlen(NO_BREAK_SPACE));
}

static void paste(TextField *field)
{
    char *pasted = SDL_GetClipboardText();
    if (field->kind == TEXT_PLAIN) {
        normalise_spaces(pasted);
        text_trim(pasted);
    }
    if (pasted[0])
        text_field_insert(field, pasted);
    SDL_free(pasted);
}

static void copy_selection(TextField *field, bool cuts)
{
    if (field->kind == TEXT_PASSWORD || field->caret == field->anchor)
        return;
    size_t start = selection_start(field);
    SDL_SetClipboardText(ui_format("%.*s", (int)(selection_end(field) - start), field->text + start).text);
    if (cuts)
        delete_selection(field);
}

static bool handle_shortcut(TextField *field, SDL_Keycode key, bool control, bool shift)
{
    bool cuts = (control && key == SDLK_x) || (shift && key == SDLK_DELETE);
    if ((control && key == SDLK_v) || (shift && key == SDLK_INSERT))
        paste(field);
    else if (cuts || (control && (key == SDLK_c || key == SDLK_INSERT)))
        copy_selection(field, cuts);
    else if (control && key == SDLK_a)
        text_field_select_all(field);
    else
        return false;
    return true;
}

// Where Left, Right, Home or End takes the caret.
static size_t caret_target(const TextField *field, SDL_Keycode key, bool by_word, bool selects)
{
    bool backward = key == SDLK_LEFT || key == SDLK_HOME;
    // Stopping at a password's words would show where they are.
    if (key == SDLK_HOME || key == SDLK_END || (by_word && field->kind == TEXT_PASSWORD))
        return backward ? 0 : field->length;
    if (by_word)
        return (backward ? previous_word : next_word)(field->text, field->caret);
    if (!selects && field->caret != field->anchor)
        return backward ? selection_start(field) : selection_end(field);
    return (backward ? previous_character : next_character)(field->text, field->caret);
}

static bool types_a_character(SDL_Keycode key)
{
    bool on_keypad = key >= SDLK_KP_DIVIDE && key <= SDLK_KP_PERIOD;
    // SDL has no symbol for a dead key, such as an accent.
    return on_keypad || key == SDLK_UNKNOWN || (key >= ' ' && !(key & SDLK_SCANCODE_MASK));
}

static bool handle_key(TextField *field, SDL_Keysym keysym)
{
    SDL_Keycode key = key_meaning(keysym);
    // On Windows AltGr, which types characters, comes as Ctrl with Alt.
    bool control = (keysym.mod & (KMOD_CTRL | KMOD_GUI)) && !(keysym.mod & KMOD_ALT);
    bool shift = keysym.mod & KMOD_SHIFT;
    if (handle_shortcut(field, key, control, shift))
        return true;
    switch (key) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
    case SDLK_HOME:
    case SDLK_END:
        field->caret = caret_target(field, key, control, shift);
        field->anchor = shift ? field->anchor : field->caret;
        return true;
    case SDLK_BACKSPACE:
        delete_to(field, control ? 0 : previous_character(field->text, field->caret));
        return true;
    case SDLK_DELETE:
        delete_to(field, control ? field->length : next_character(field->text, field->caret));
        return true;
    default:
        // Its character follows as SDL_TEXTINPUT. The key itself must not work the menu.
        return types_a_character(key);
    }
}

bool text_field_handle_event(TextField *field, const SDL_Event *event)
{
    assert(is_attached_to(field, field->text));
    switch (event->type) {
    case SDL_TEXTEDITING:
        SDL_utf8strlcpy(field->composition, event->edit.text, sizeof field->composition);
        return true;
    case SDL_TEXTINPUT:
        field->composition[0] = '\0';
        text_field_insert(field, event->text.text);
        return true;
    case SDL_KEYDOWN:
        if (!field->composition[0])
            return handle_key(field, event->key.keysym);
        // Keys are the IME's meanwhile. Esc gets out even if the IME never ends the composition.
        if (key_meaning(event->key.keysym) == SDLK_ESCAPE)
            field->composition[0] = '\0';
        return true;
    default:
        return false;
    }
}

// The first `length` bytes of `text` as they are shown.
static UiText shown_text(const char *text, size_t length, TextKind kind)
{
    UiText shown = ui_format("%.*s", (int)length, text);
    if (kind == TEXT_PLAIN)
        return shown;
    UiText dots = {""};
    for (int dot = min_i32((int32_t)SDL_utf8strlen(shown.text), MAX_PASSWORD_DOTS); dot > 0; dot--)
        SDL_strlcat(dots.text, "•", sizeof dots.text);
    return dots;
}

// The field as it would be if the composition were committed.
typedef struct {
    UiText text;
    size_t marked_from, caret; // the selection or the composition lies between them
} Preview;

static Preview preview_of(const TextField *field, const char *text)
{
    if (!is_attached_to(field, text))
        return (Preview){ui_format("%s", text), strlen(text), strlen(text)};
    if (!field->composition[0])
        return (Preview){ui_format("%s", text), field->anchor, field->caret};
    size_t start = selection_start(field);
    return (Preview){ui_format("%.*s%s%s", (int)start, text, field->composition, text + selection_end(field)),
                     start, start + strlen(field->composition)};
}

// Text that would have to shrink too far, such as a link, is cut down to the part with the caret.
static Preview scrolled(const UiContext *ui, Preview whole, TextKind kind, LabelStyle style)
{
    static const float SMALLEST_SCALE = 0.75F;
    if (kind == TEXT_PASSWORD || style.fit <= 0)
        return whole;
    TextStyle unshrunk = {.face = FACE_FIGURES, .size = style.size};
    const char *text = whole.text.text;
    float width = style.fit / SMALLEST_SCALE;
    whole.caret = SDL_min(whole.caret, strlen(text));
    size_t start = whole.caret;
    while (start > 0 &&
           text_width(ui->canvas, ui_format("%.*s", (int)(whole.caret - start), text + start).text,
                      unshrunk) < width)
        start = previous_character(text, start);
    size_t length = ui_fitting_length(ui, text + start, unshrunk, width);
    length = SDL_max(length, whole.caret - start);
    size_t marked_from = SDL_min(SDL_max(whole.marked_from, start) - start, length);
    return (Preview){ui_format("%.*s", (int)length, text + start), marked_from, whole.caret - start};
}

// Where a byte of the text is drawn. Text that is too wide is shrunk to `style.fit`.
static float x_of_byte(const UiContext *ui, const char *text, size_t byte, TextKind kind, LabelStyle style)
{
    TextStyle unshrunk = {.face = FACE_FIGURES, .size = style.size};
    float whole = text_width(ui->canvas, shown_text(text, strlen(text), kind).text, unshrunk);
    float before = text_width(ui->canvas, shown_text(text, byte, kind).text, unshrunk);
    return style.at.x + (style.fit > 0 && whole > style.fit ? before * style.fit / whole : before);
}

// An IME lists its candidates beside this rectangle.
static void place_ime_window(const UiContext *ui, Rect caret)
{
    if (!canvas_window(ui->canvas))
        return;
    SDL_Point top = canvas_to_window(ui->canvas, (Vec){caret.x, caret.y});
    SDL_Point bottom = canvas_to_window(ui->canvas, (Vec){caret.x + caret.width, caret.y + caret.height});
    SDL_SetTextInputRect(&(SDL_Rect){top.x, top.y, bottom.x - top.x, bottom.y - top.y});
}

void text_field_draw(const TextField *focus, const UiContext *ui, const char *text, TextKind kind,
                     LabelStyle style)
{
    if (!focus) {
        UiText start = scrolled(ui, (Preview){.text = ui_format("%s", text)}, kind, style).text;
        ui_draw_figures(ui, shown_text(start.text, strlen(start.text), kind).text, style);
        return;
    }
    Preview preview = scrolled(ui, preview_of(focus, text), kind, style);
    bool composing = is_attached_to(focus, text) && focus->composition[0];
    text = preview.text.text;
    Rect caret = {x_of_byte(ui, text, preview.caret, kind, style), style.at.y - style.size * 0.92F, 2,
                  style.size * 1.14F};
    float marked_x = x_of_byte(ui, text, preview.marked_from, kind, style);
    Rect marked = {fminf(marked_x, caret.x), caret.y, fabsf(marked_x - caret.x), caret.height};
    if (composing)
        shape_rect(ui->canvas, (Rect){marked.x, style.at.y + 3, marked.width, 2}, COLOUR_PLUM);
    else if (marked.width > 0)
        shape_rect(ui->canvas, marked, COLOUR_SELECTION);
    ui_draw_figures(ui, shown_text(text, strlen(text), kind).text, style);
    if (fmod(ui->seconds, 1) < CARET_BLINK_SHARE)
        shape_rect(ui->canvas, caret, COLOUR_PLUM);
    place_ime_window(ui, caret);
}
