// Which language is spoken, and how its catalogue is read.
#include "base/numbers.h"
#include "base/paths.h"
#include "base/threads.h"
#include "base/translation.h"
#include "draw/stage_text.h"
#include "draw/visual_options.h"
#include "support/testing.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void speak(const char *code)
{
    assert_true(language_select(language_find(code), &(Error){0}));
}

static void the_systems_language_is_followed_though_its_locale_is_not_installed(void **unused)
{
    (void)unused;
    static const char *const NAMES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *expected, *values[COUNT_OF(NAMES)];
    } CASES[] = {
        {"en", {"", "", "", ""}},
        {"fr", {"", "", "", "fr_FR.UTF-8"}},
        {"fr", {"", "", "", "fr_CA"}},
        {"de", {"", "", "de_AT@euro", "fr_FR"}},
        {"fr", {"", "fr_BE.UTF-8", "de_DE", "de_DE"}},
        {"en", {"", "", "en_GB.UTF-8", "de_DE"}},
        {"en", {"", "", "", "fry_NL"}},
        {"de", {"de", "", "", ""}},
        {"de", {":nl::de_CH:fr", "", "", "C.UTF-8"}},
        {"en", {"en_GB:fr", "", "", "fr_FR"}},
        {"fr", {"nl", "", "", "fr_FR"}},
        {"en", {"fr", "C", "", "fr_FR"}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int name = 0; name < COUNT_OF(NAMES); name++)
            setenv(NAMES[name], CASES[i].values[name], 1);
        assert_string_equal(language_of_system()->code, CASES[i].expected);
    }
}

static void each_language_counts_in_its_own_way(void **unused)
{
    (void)unused;
    static const char *const FORMS[][4] = {{"en", "%d problems", "%d problem", "%d problems"},
                                           {"fr", "%d problème", "%d problème", "%d problèmes"},
                                           {"de", "%d Probleme", "%d Problem", "%d Probleme"}};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        speak(FORMS[i][0]);
        for (int count = 0; count < 3; count++)
            assert_string_equal(TR_COUNTED("%d problem", "%d problems", count), FORMS[i][count + 1]);
    }
}

static void a_word_keeps_its_senses_apart_and_unknown_words_stay(void **unused)
{
    (void)unused;
    speak("de");
    assert_string_equal(TR("Paste"), "Einfügen");
    assert_string_equal(TR_AS("glue", "Paste"), "Kleister");
    assert_string_equal(TR("A sign of one's own"), "A sign of one's own");
    assert_string_equal(TR(""), "");
    speak("en");
    assert_string_equal(TR_AS("glue", "Paste"), "Paste");
}

static void a_players_stage_keeps_a_title_that_a_menu_also_uses(void **unused)
{
    (void)unused;
    speak("de");
    assert_string_equal(stage_text("The Cardboard Sea"), "Das Pappmeer");
    assert_string_equal(TR("Home"), "Pos1");
    assert_string_equal(stage_text("Home"), "Home");
    assert_string_equal(sign_text_localise(&(VisualOptions){0}, "Home").text, "Home");
    assert_string_equal(sign_text_localise(&(VisualOptions){0}, "Spare the moths").text, "Motten schonen");
}

typedef struct {
    atomic_int read, wrong;
} Listener;

enum { READINGS = 20000 };

static void listen_to_words(void *argument)
{
    Listener *listener = argument;
    for (; listener->read < READINGS; listener->read++) {
        const char *word = TR("Applause");
        listener->wrong +=
            strcmp(word, "Applause") != 0 && strcmp(word, "Bravos") != 0 && strcmp(word, "Applaus") != 0;
    }
}

static void the_language_can_change_while_another_thread_translates(void **unused)
{
    (void)unused;
    Listener listener = {0};
    Thread *thread = thread_start(listen_to_words, &listener);
    assert_non_null(thread);
    for (unsigned turn = 0; listener.read < READINGS; turn++)
        speak(LANGUAGES[turn % LANGUAGE_COUNT].code);
    thread_join(thread);
    assert_int_equal(listener.wrong, 0);
}

static bool opens_as_catalogue(const char *bytes, size_t size)
{
    static const char PATH[] = BIN_DIR "/../test-bin/damaged.mo";
    FILE *file = fopen(PATH, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    MoCatalogue book;
    Error error = {0};
    bool opened = mo_catalogue_open(&book, PATH, &error);
    const char *found = mo_catalogue_find(&book, "%d problem", 1);
    assert_true(opened || (!found && strstr(error.text, PATH)));
    mo_catalogue_close(&book);
    return opened;
}

static void a_damaged_catalogue_is_named_and_not_used(void **unused)
{
    (void)unused;
    Blob whole;
    assert_true(
        file_read(path_shipped("locale/fr/LC_MESSAGES/paper-matinee.mo").text, 1 << 24, &whole, &(Error){0}));
    assert_true(opens_as_catalogue(whole.bytes, whole.size));
    for (size_t size = whole.size - 1; size > 0; size /= 2)
        assert_false(opens_as_catalogue(whole.bytes, size));
    // The high byte of the count, of either table's place, and of the first row's length and place.
    static const size_t PLACES[] = {11, 15, 19, 31, 35};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        whole.bytes[PLACES[i]] = '\xFF';
        assert_false(opens_as_catalogue(whole.bytes, whole.size));
        whole.bytes[PLACES[i]] = '\0';
    }
    blob_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_systems_language_is_followed_though_its_locale_is_not_installed),
        cmocka_unit_test(each_language_counts_in_its_own_way),
        cmocka_unit_test(a_word_keeps_its_senses_apart_and_unknown_words_stay),
        cmocka_unit_test(a_players_stage_keeps_a_title_that_a_menu_also_uses),
        cmocka_unit_test(the_language_can_change_while_another_thread_translates),
        cmocka_unit_test(a_damaged_catalogue_is_named_and_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
