#include "tests/support/dice.h"

#include <rapidcheck.h>

namespace tabard::test {

bool holds(const std::function<std::string(Dice&)>& property)
{
    return rc::check([&] {
        Dice dice(*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>())));
        if (const std::string fault = property(dice); !fault.empty())
            RC_FAIL(fault);
    });
}

} // namespace tabard::test
