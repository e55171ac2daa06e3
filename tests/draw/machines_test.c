// Drawing a machine that the drawing code knows nothing about. The linker replaces the machine table, so that
// THING_SECRET, which is otherwise not drawn, stands in for a new kind.
#include "canvas_fixture.h"

#include "content/content.h"
#include "draw/scenery/objects.h"
#include "support/scratch.h"

#include <unistd.h>

enum { NEW_KIND = THING_SECRET, MACHINE = 1, WIDTH = 80, HEIGHT = 40, LEFT = 600, TOP = 400 };

static const MachineCode DRUM = {
    .object = {.name = "test-drum", .label = "Drum", .width = WIDTH, .height = HEIGHT}};
static int positions_asked;

// NOLINTBEGIN(bugprone-reserved-identifier)
const MachineCode *__real_machine_of(int32_t kind);
const MachineCode *__wrap_machine_of(int32_t kind)
{
    return kind == NEW_KIND ? &DRUM : __real_machine_of(kind);
}

bool __real_thing_kind_is_machine(int32_t kind);
bool __wrap_thing_kind_is_machine(int32_t kind)
{
    return kind == NEW_KIND || __real_thing_kind_is_machine(kind);
}

Box __real_thing_box(const Rules *rules, const Tableau *tableau, int32_t thing);
Box __wrap_thing_box(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    positions_asked++;
    return __real_thing_box(rules, tableau, thing);
}
// NOLINTEND(bugprone-reserved-identifier)

typedef struct {
    Canvas *canvas;
    Content *content;
    PropSprites props;
    Thing things[THING_CAP];
    int32_t indices[THING_CAP], cell_starts[2];
    Level level;
    Frame frame;
} MachineFixture;

static void place(MachineFixture *fixture, int32_t index, int32_t kind, int left, int width)
{
    Box box = {PX(left), PX(TOP), PX(left + width), PX(TOP + HEIGHT)};
    fixture->things[index] = (Thing){.kind = kind, .box = box, .sweep = box, .facing = 1};
    fixture->indices[index] = index;
    fixture->level.thing_count = fixture->cell_starts[1] = index + 1;
}

// The stage is one cell of the grid, so every thing counts as near the view.
static MachineFixture *fixture_create(void)
{
    Error error = {0};
    MachineFixture *fixture = calloc(1, sizeof *fixture);
    fixture->canvas = test_canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    fixture->content = content_load(&error);
    assert_non_null(fixture->content);
    fixture->level = (Level){.things = fixture->things,
                             .around = {.cell_size = PX(10000),
                                        .columns = 1,
                                        .rows = 1,
                                        .starts = fixture->cell_starts,
                                        .things = fixture->indices}};
    fixture->frame = (Frame){.rules = {&fixture->content->tuning, &fixture->content->cast, &fixture->level},
                             .tableau.tick = 1000};
    place(fixture, MACHINE, NEW_KIND, LEFT, WIDTH);
    return fixture;
}

static void fixture_destroy(MachineFixture *fixture)
{
    prop_sprites_free(&fixture->props);
    canvas_destroy(fixture->canvas);
    content_destroy(fixture->content);
    free(fixture);
}

// Loads the props from a folder that has the shipped sprites, and this rig unless it is NULL.
static bool load_with_rig(MachineFixture *fixture, void **scratch, const char *rig, Error *error)
{
    static const char DRAWING[] = "<svg width='80' height='40' viewBox='0 0 80 40' data-anchor='40,40'>"
                                  "<g id='body'><path d='M0,0 h80 v40 h-80Z' fill='#00FF00'/></g>"
                                  "<g id='knob'><path d='M70,0 h10 v40 h-10Z' fill='#FF0000'/></g></svg>";
    assert_true(folder_make(scratch_path(scratch, "art/rigs").text, error));
    assert_int_equal(symlink(path_shipped("art/props").text, scratch_path(scratch, "art/props").text), 0);
    assert_int_equal(symlink(path_shipped("art/frame").text, scratch_path(scratch, "art/frame").text), 0);
    assert_true(file_write(scratch_path(scratch, "art/drum.svg").text, DRAWING, strlen(DRAWING), error));
    assert_true(!rig ||
                file_write(scratch_path(scratch, "art/rigs/test-drum.json").text, rig, strlen(rig), error));
    setenv("PAPER_MATINEE_SHARE", scratch_path(scratch, ".").text, 1);
    bool loaded = prop_sprites_load(fixture->canvas, &fixture->props, error);
    unsetenv("PAPER_MATINEE_SHARE");
    return loaded;
}

// `ticks` after a trigger, or idle if that is negative.
static Canvas *draw(MachineFixture *fixture, int32_t ticks)
{
    Tableau *tableau = &fixture->frame.tableau;
    tableau->triggers[0] = ticks < 0 ? (Trigger){0} : (Trigger){MACHINE, .since = tableau->tick - ticks};
    StageView view = {.canvas = fixture->canvas,
                      .props = &fixture->props,
                      .frame = &fixture->frame,
                      .level = &fixture->level,
                      .camera = CANVAS_WHOLE};
    canvas_begin(fixture->canvas);
    for (DrawLayer layer = 0; layer < DRAW_LAYER_COUNT; layer++)
        objects_draw(&view, layer);
    return fixture->canvas;
}

static void a_new_machine_is_drawn_by_the_rig_of_its_name_and_posed_by_its_phase(void **scratch)
{
    static const char RIG[] = "{\"version\": 1, \"drawing\": \"drum.svg\", \"animations\": {\"idle\": {},"
                              "\"working\": {\"ticks\": 20, \"pieces\": {\"whole\": {\"y\": [0, -100]}}}}}";
    MachineFixture *fixture = fixture_create();
    Error error = {0};
    assert_true(load_with_rig(fixture, scratch, RIG, &error));
    int32_t warn_ticks = fixture->content->tuning.machinery.warn_ticks;
    SDL_Rect idle = canvas_painted(draw(fixture, -1));
    assert_true(SDL_RectEquals(&idle, &(SDL_Rect){LEFT, TOP, WIDTH, HEIGHT}));
    assert_int_equal(canvas_painted(draw(fixture, warn_ticks + 10)).y, TOP - 50);
    assert_int_equal(canvas_painted(draw(fixture, warn_ticks + 20)).y, TOP - 100);

    // It has no "warning" animation, so it idles under the usual warning sign.
    assert_true(canvas_painted(draw(fixture, 10)).y < TOP - 26);
    assert_int_equal(canvas_at(fixture->canvas, LEFT + WIDTH - 5, TOP + 20), 0xFF0000);

    place(fixture, MACHINE, NEW_KIND, LEFT, 2 * WIDTH);
    fixture->things[MACHINE].facing = -1;
    assert_int_equal(canvas_painted(draw(fixture, -1)).w, 2 * WIDTH);
    assert_int_equal(canvas_at(fixture->canvas, LEFT + 10, TOP + 20), 0xFF0000);
    fixture_destroy(fixture);
}

static void a_machine_with_no_rig_is_a_box_that_shows_its_phase(void **scratch)
{
    MachineFixture *fixture = fixture_create();
    Error error = {0};
    assert_true(load_with_rig(fixture, scratch, NULL, &error));
    uint32_t idle = canvas_at(draw(fixture, -1), LEFT + 5, TOP + 5);
    uint32_t working =
        canvas_at(draw(fixture, fixture->content->tuning.machinery.warn_ticks), LEFT + 5, TOP + 5);
    assert_true(colour_distance(idle, BARE) > 40);
    assert_true(colour_distance(idle, working) > 40);
    fixture_destroy(fixture);
}

static void a_machines_broken_rig_is_named(void **scratch)
{
    MachineFixture *fixture = fixture_create();
    Error error = {0};
    assert_false(load_with_rig(fixture, scratch, "{\"version\": 1}", &error));
    assert_says(error.text, "test-drum.json: drawing: is missing");
    fixture_destroy(fixture);
}

static void nested_decks_out_of_view_are_not_even_positioned(void **scratch)
{
    MachineFixture *fixture = fixture_create();
    Error error = {0};
    assert_true(load_with_rig(fixture, scratch, NULL, &error));
    for (int32_t deck = MACHINE + 1; deck < MACHINE + 2001; deck++) {
        place(fixture, deck, THING_DECK, CANVAS_WIDTH + 300, WIDTH);
        fixture->things[deck].carrier = deck % 4 == 2 ? NO_THING : deck - 1;
    }
    positions_asked = 0;
    draw(fixture, -1);
    assert_in_range(positions_asked, 1, DRAW_LAYER_COUNT); // those of the one machine in view
    fixture_destroy(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_new_machine_is_drawn_by_the_rig_of_its_name_and_posed_by_its_phase),
        IN_SCRATCH(a_machine_with_no_rig_is_a_box_that_shows_its_phase),
        IN_SCRATCH(a_machines_broken_rig_is_named),
        IN_SCRATCH(nested_decks_out_of_view_are_not_even_positioned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
