#pragma once

#include <string>
#include <vector>

#include "tests/app/desk/desk.hpp"
#include "tests/catch.hpp"

namespace hanpan::screens {

/// Twenty characters each, and among them the widest of both scripts.
inline const std::vector<std::string> long_names{"WWWWWWWWWWWWWWWWWWWW",
                                                 "가나다라마바사아자차카타파하거너더러머버",
                                                 "José María Núñez Rey",
                                                 "MMMMMMMMMM뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁",
                                                 "한 판 더 하고 싶은 사람 여기 모여",
                                                 "🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲",
                                                 "iiiiiiiiiiiiiiiiiiii",
                                                 "{0} %s @@@@@@@@@@@@@"};

/// Presses a key, if any, and reads the screen once it says that sentence.
inline void visit(Desk& desk, ui::Key key, std::string_view sentence, Desk::Moment moment = Desk::Moment::still) {
    if (key != ui::Key::none) desk.press(key);
    desk.wait_for(desk.say(sentence));
    desk.settle();
    desk.proofread(sentence, moment);
}

inline void expect_no_faults(const Desk& desk) {
    for (const std::string& fault : desk.faults()) FAIL_CHECK(fault);
    SUCCEED();
}

}  // namespace hanpan::screens
