#include "core/io/sheet_export.h"
#include "core/surface/convert.h"
#include "tests/support/dice.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

namespace tabard::test {
namespace {

constexpr auto corners = R"(#version 330 core
out vec2 uv;
void main()
{
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
})";

GLuint textureOf(const Surface& picture, int unit)
{
    const Surface rgba = converted(picture.view(), formats::abgr8888);
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, rgba.size().width, rgba.size().height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, rgba.bytes().data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    return texture;
}

/// What the exported shader draws from the exported pictures; nothing if it does not compile.
std::vector<Rgba> drawnByShader(const Export& built, int team)
{
    const GLuint program = glCreateProgram();
    for (const auto& [type, source] : {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, corners},
                                       {GL_FRAGMENT_SHADER, built.textFiles.at(0).text.c_str()}}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0)
        return {};
    glUseProgram(program);
    constexpr std::array samplers{"art", "mask", "teams"};
    for (int unit = 0; unit < std::ssize(samplers); ++unit) {
        textureOf(built.sheets.at(unit).pixels, unit);
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);
    }
    glUniform1i(glGetUniformLocation(program, "team"), team);

    const Size size = built.sheets[0].pixels.size();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           textureOf(Surface(size, formats::abgr8888), 3), 0);
    glViewport(0, 0, size.width, size.height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    std::vector<Rgba> colours(size.area());
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, colours.data());
    return colours;
}

} // namespace

class ShaderTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        qputenv("LIBGL_ALWAYS_SOFTWARE", "1");
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
        EGLDisplay display =
            eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
        QVERIFY(eglInitialize(display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API));
        constexpr std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                                EGL_NONE};
        QVERIFY(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                               eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data())));
        GLuint name = 0;
        glGenVertexArrays(1, &name);
        glBindVertexArray(name);
        glGenFramebuffers(1, &name);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
    }

    void theShaderDrawsThePreviewUnderEveryRule()
    {
        std::array<int, ruleNames.size()> tried{};
        for (Dice dice(1); std::ranges::min(tried) < 4;) {
            const SpritePtr sprite = randomSprite(dice);
            const Export built =
                buildExport(sprite, {.kind = ExportKind::Mask, .frames = FrameRange{}}).value();
            // A table that is full stands for more shades than it has.
            if (built.sheets[2].pixels.size().width > limits::rampSteps - limits::regions)
                continue;
            const int team = dice.between(0, 5);
            const std::vector<Rgba> shown = inTeam(*sprite, team);
            const std::vector<Rgba> drawn = drawnByShader(built, team);
            QCOMPARE(drawn.size(), shown.size());
            for (std::size_t i = 0; i < shown.size(); ++i) {
                QCOMPARE(drawn[i].a, shown[i].a);

                QVERIFY(shown[i].a == 0 || channelGap(drawn[i], shown[i]) <= 1);
            }
            ++tried[static_cast<std::size_t>(sprite->teamSetup->rule)];
        }
    }
};

TABARD_SUITE(ShaderTest)

} // namespace tabard::test

#include "shader_test.moc"
