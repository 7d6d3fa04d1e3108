#pragma once

#include <QScrollArea>
#include <vector>

namespace tabard {

/// A scrolling form of values, which its owner gives and takes as text.
class FieldSheet : public QScrollArea {
    Q_OBJECT
public:
    /// A Name offers its choices, but takes any text.
    enum class Kind : std::uint8_t { Text, Flag, Choice, Name, Whole, Number, Colour, File };

    struct Row {
        QString id;
        QString label;
        Kind kind = Kind::Text;
        /// A flag's is "true" or "false", and a choice's is one of these.
        QString value;
        QStringList choices;
        bool removable = false;
        double least = 0;
        double most = 0;
    };

    FieldSheet();

    /// The note shows if there are none.
    void setRows(const std::vector<Row>& rows, const QString& note = {});
    void focusFirst();

signals:
    void entered(std::size_t row, const QString& text);
    /// A colour is being tried, until it is entered or abandoned.
    void tried(std::size_t row, const QString& text);
    void abandoned();
    void browsed(std::size_t row);
    void removed(std::size_t row);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    void rebuild(const QString& note);
    QWidget* editorFor(std::size_t number);
    /// Null if the row has none.
    QWidget* buttonFor(std::size_t number);
    void showValue(std::size_t number);

    std::vector<Row> rows_;
    std::vector<QWidget*> editors_;
    std::vector<QWidget*> buttons_;
};

} // namespace tabard
