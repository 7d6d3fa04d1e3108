#include "widgets/shell/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QResource>
#include <QSettings>

#include <array>

namespace tabard {
namespace {

constexpr auto themeKey = "lightTheme";

struct Shade {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr std::array shades{
    Shade{QPalette::Window, 0x26272B, 0xF1F1F3},        Shade{QPalette::WindowText, 0xDEDFE3, 0x23242A},
    Shade{QPalette::Base, 0x1B1C1F, 0xFFFFFF},          Shade{QPalette::Text, 0xDEDFE3, 0x23242A},
    Shade{QPalette::AlternateBase, 0x3A3C43, 0xDFE0E4}, Shade{QPalette::Button, 0x35373D, 0xE2E3E7},
    Shade{QPalette::ButtonText, 0xDEDFE3, 0x23242A},    Shade{QPalette::PlaceholderText, 0x9C9FA8, 0x62656E},
    Shade{QPalette::Highlight, 0xEDB045, 0xE09B1E},     Shade{QPalette::HighlightedText, 0x1B1C1F, 0x1B1C1F},
    Shade{QPalette::Link, 0xF2BC5C, 0x94590A},          Shade{QPalette::BrightText, 0xFF8A7A, 0xB3261E},
    Shade{QPalette::Light, 0x5C5F68, 0xFAFAFB},         Shade{QPalette::Midlight, 0x52555D, 0xE8E9EC},
    Shade{QPalette::Mid, 0x474950, 0xC2C4CB},           Shade{QPalette::Dark, 0x17181A, 0xC9CBD1},
    Shade{QPalette::Shadow, 0x0E0F10, 0xB4B6BD},        Shade{QPalette::ToolTipBase, 0x101113, 0xFFFFFF},
    Shade{QPalette::ToolTipText, 0xDEDFE3, 0x23242A},
};

class TabardStyle : public QProxyStyle {
public:
    TabardStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        switch (hint) {
        case SH_MenuBar_AltKeyNavigation: // Alt is the picker, and must not move the keyboard to the menus.
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
            return 0;
        case SH_UnderlineShortcut:
            return QApplication::keyboardModifiers().testFlag(Qt::AltModifier) ||
                           QApplication::activePopupWidget()
                       ? 1
                       : 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }
};

} // namespace

void applyTheme(Theme theme)
{
    QPalette palette;
    for (const Shade& shade : shades)
        palette.setColor(shade.role, QColor(theme == Theme::Dark ? shade.dark : shade.light));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(theme == Theme::Dark ? 0x676A72 : 0xA3A5AD));

    // The sheet's colours are written out, since Qt would not look at palette() again after a change.
    QString sheet = QString::fromUtf8(QResource(":/theme/tabard.qss").uncompressedData());
    const auto define = [&](const char* name, const QColor& colour) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    };
    QColor wash = palette.color(QPalette::Highlight);
    wash.setAlpha(theme == Theme::Dark ? 46 : 64);
    define("@wash", wash);
    define("@window", palette.color(QPalette::Window));
    define("@base", palette.color(QPalette::Base));
    define("@button", palette.color(QPalette::Button));
    define("@line", palette.color(QPalette::Mid));
    define("@edge", palette.color(QPalette::Dark));
    define("@text", palette.color(QPalette::WindowText));
    define("@quiet", palette.color(QPalette::PlaceholderText));
    define("@disabled", palette.color(QPalette::Disabled, QPalette::Text));
    define("@accent", palette.color(QPalette::Highlight));
    define("@link", palette.color(QPalette::Link));
    define("@onAccent", palette.color(QPalette::HighlightedText));
    define("@problem", palette.color(QPalette::BrightText));

    qApp->setStyleSheet({});
    QApplication::setStyle(new TabardStyle);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

Theme savedTheme()
{
    return QSettings().value(themeKey).toBool() ? Theme::Light : Theme::Dark;
}

void saveTheme(Theme theme)
{
    QSettings().setValue(themeKey, theme == Theme::Light);
}

} // namespace tabard
