#include "canvas_fixture.h"

#include "draw/rig_pose.h"

#define DOLL_OPEN "<svg width='100' height='100' viewBox='0 0 100 100' data-anchor='50,100'>"
#define DOLL                                                                                                 \
    DOLL_OPEN "<g id='hand' data-pivot='90,50' data-parent='arm'/><g id='arm' data-pivot='50,50'/></svg>"
#define RIG(rest) "{\"version\": 1, \"drawing\": \"doll.svg\", " rest "}"
#define IDLE(body) "\"animations\": {\"idle\": {" body "}}"
#define ARM(channels) "\"pieces\": {\"arm\": {" channels "}}"

static Rig *doll_from(Canvas *canvas, const char *drawing, const char *rig, Error *error)
{
    test_art_write("rig", "doll.svg", drawing);
    test_art_write("rig", "rigs/doll.json", rig);
    return rig_load(canvas, "doll", 1, error);
}

static void assert_hand_at(const Rig *rig, const char *animation, float ticks, RigPlacement placement,
                           Vec expected)
{
    RigPose pose;
    rig_pose_reset(&pose, rig);
    rig_pose_apply(&pose, rig_find_animation(rig, animation), ticks);
    Vec hand = rig_pose_pivot(&pose, rig, placement, rig_find_piece(rig, "hand"));
    assert_float_equal(hand.x, expected.x, 0.01);
    assert_float_equal(hand.y, expected.y, 0.01);
}

static void a_new_puppet_is_a_drawing_and_a_rig_file(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(320, 180);
    Error error = {0};
    Rig *rig = doll_from(canvas, DOLL, RIG(IDLE("\"ticks\": 10, " ARM("\"turn\": [0, 90]"))), &error);
    assert_string_equal(error.text, "");
    assert_hand_at(rig, "idle", 0, (RigPlacement){0}, (Vec){40, -50});
    assert_hand_at(rig, "idle", 5, (RigPlacement){0}, (Vec){28.28F, -21.72F});
    assert_hand_at(rig, "idle", 999, (RigPlacement){0}, (Vec){0, -10});
    assert_hand_at(rig, "idle", 0, (RigPlacement){.at = {100, 200}, .scale = 2, .flip = true},
                   (Vec){20, 100});
    rig_destroy(rig);
    canvas_destroy(canvas);
}

static void a_rig_borrows_from_the_one_that_it_is_like(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(320, 180);
    Error error = {0};
    test_art_write(
        "rig", "rigs/elder.json",
        RIG("\"animations\": {\"idle\": {}, \"wave\": {\"like\": \"idle\", " ARM("\"y\": -7") "}}"));
    Rig *rig = doll_from(canvas, DOLL,
                         "{\"version\": 1, \"like\": \"elder\", " IDLE(
                             "\"ticks\": 10, \"loops\": true, " ARM("\"x\": [0, 6]")) "}",
                         &error);
    assert_string_equal(error.text, "");
    assert_hand_at(rig, "wave", 25, (RigPlacement){0}, (Vec){46, -57});
    assert_hand_at(rig, "wave", 30, (RigPlacement){0}, (Vec){40, -57});
    rig_destroy(rig);
    canvas_destroy(canvas);
}

static void a_broken_rig_names_the_place_and_the_cause(void **unused)
{
    (void)unused;
    static const char *const faults[][3] = {
        {DOLL, "{", "doll.json:1:1"},
        {DOLL, "[]", "doll.json: must be an object"},
        {DOLL, "{\"version\": 2}", "doll.json: version"},
        {DOLL, "{\"version\": 1}", "doll.json: drawing: is missing"},
        {DOLL, "{\"version\": 1, \"drawing\": \"absent.svg\"}", "absent.svg"},
        {DOLL, RIG("\"like\": \"nobody\""), "nobody.json"},
        {DOLL, RIG("\"like\": \"doll\""), "like: goes round in a circle"},
        {DOLL, RIG("\"animations\": {}"), "animations: idle: is missing"},
        {DOLL, RIG("\"wire\": \"hat\", " IDLE("")), "wire: names no group"},
        {DOLL, RIG("\"shadowless\": [3], " IDLE("")), "shadowless: names no group"},
        {DOLL, RIG("\"swings\": {\"arm\": {\"down\": 900}}, " IDLE("")),
         "swings: arm: down: must be a number"},
        {DOLL, RIG(IDLE("\"ticks\": 0")), "idle: ticks: must be a number from 1"},
        {DOLL, RIG(IDLE("\"like\": \"idle\"")), "idle: like: names no animation"},
        {DOLL, RIG(IDLE("\"pieces\": {\"leg\": {}}")), "idle: pieces: leg: names no group"},
        {DOLL, RIG(IDLE(ARM("\"twist\": 3"))), "arm: twist: is not turn"},
        {DOLL, RIG(IDLE(ARM("\"turn\": []"))), "arm: turn: must be a number"},
        {DOLL, RIG(IDLE(ARM("\"turn\": [1, \"two\"]"))), "arm: turn: must be a number"},
        {DOLL, RIG(IDLE(ARM("\"x\": 1e300"))), "arm: x: must be a number"},
        {DOLL_OPEN "<g id='arm' data-parent='body'/></svg>", RIG(IDLE("")),
         "doll.svg: the data-parent of \"arm\""},
        {DOLL_OPEN "<g id='arm' data-parent='arm'/></svg>", RIG(IDLE("")), "go round in a circle"},
    };
    for (size_t i = 0; i < SDL_arraysize(faults); i++) {
        test_art_restore(NULL);
        Canvas *canvas = test_canvas_create(320, 180);
        Error error = {0};
        assert_null(doll_from(canvas, faults[i][0], faults[i][1], &error));
        assert_fault(&error, faults[i][2]);
        assert_null(rig_load(canvas, "../doll", 1, &error));
        assert_fault(&error, "a rig's name");
        canvas_destroy(canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_new_puppet_is_a_drawing_and_a_rig_file, test_art_restore),
        cmocka_unit_test_teardown(a_rig_borrows_from_the_one_that_it_is_like, test_art_restore),
        cmocka_unit_test_teardown(a_broken_rig_names_the_place_and_the_cause, test_art_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
