import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withoutMarkup } from "./markup.ts";

describe("withoutMarkup", () => {
  it.each([
    ["<p>One</p><p>Two<br>Three</p>", "One\nTwo\nThree"],
    ["<P CLASS=x>Un<B>broken</B>\n word<P>Next", "Unbroken word\nNext"],
    ["First\nSecond <b>bold</b>", "First\nSecond bold"],
    ["<div>First\n\nSecond</div>", "First\nSecond"],
    ["<p>a &lt;b&gt; &amp;amp; &#1575;</p>", "a <b> &amp; ا"],
    ["Q&amp;A at AT&T, x?a=1&copy=2", "Q&A at AT&T, x?a=1&copy=2"],
    ["<style>p{}</style><script>if (a<b) x()</script><!-- note -->Text", "Text"],
    [
      "<p>See <http://example.org/a> or <name>, if a<b and c>d</p>",
      "See <http://example.org/a> or <name>, if a<b and c>d",
    ],
    ['<a href="x" title="a > b">link</a> text', "link text"],
    ["<ol start=3><li><p>x</p><li>y</ol><ul><li>z</ul>", "3. x\n4. y\nz"],
    ["<table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table>", "1 2\n3"],
    ["<p class=MsoNormal>می\u200cشود<o:p></o:p></p>", "می\u200cشود"],
    ["<p>Cut <!-- short</p>", "Cut <!-- short"],
    ["<p>Write your <title> here</p><p>Rest</p>", "Write your <title> here\nRest"],
    ["<p>Use a <style> that suits</p><p>Rest</p>", "Use a <style> that suits\nRest"],
  ])("%j", (html, text) => expect(withoutMarkup(html)).toBe(text));

  it.each([
    "if x<5 and y>3",
    "a<b and c>d",
    "<<quoted>>  twice",
    "<a note>",
    "mail <ali@example.org>",
    "<br) what",
    "<قال>",
    "x<b>y",
  ])("leaves %j alone", (text) => expect(withoutMarkup(text)).toBe(text));

  it("keeps every word, whatever wraps it", () => {
    const word = fc.stringMatching(/^[a-zء-ي0-9<>&"'.]{1,8}$/);
    const piece = fc.tuple(word, fc.constantFrom("p", "b", "div", "span", "li", "h2"));
    const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    const property = fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      const html = pieces.map(([text, tag]) => `<${tag}>${escaped(text)}</${tag}>`).join(" ");
      expect(withoutMarkup(html).split(/\s/)).toEqual(pieces.map(([text]) => text));
    });
    fc.assert(property, { seed: 1 });
  });

  it("refuses endless nesting", () => {
    expect(() => withoutMarkup(`${"<div>".repeat(100_000)}</div>`)).toThrow("nested more than");
  });
});
