//go:build !js

package journeys

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os/exec"
	"slices"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"aube/app/drive"
	"aube/schema"
)

// photo is a landscape JPEG, red on the left and blue on the right, that asks to be turned a quarter clockwise, as phones do.
func photo(t *testing.T) []byte {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, 4000, 3000))
	draw.Draw(img, img.Bounds(), image.NewUniform(color.RGBA{B: 255, A: 255}), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, 2000, 3000), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, nil); err != nil {
		t.Fatal(err)
	}
	exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return slices.Concat(out.Bytes()[:2], []byte(exif), out.Bytes()[2:])
}

func TestAPhonePhotoBecomesAnUprightPortrait(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	u.Tap("tab:hero")
	u.Upload("portrait", u.file("notes.jpg", []byte("not a picture")))
	u.Shows("toast", "ne sait pas lire cette image")
	u.hush()
	u.Upload("portrait", u.file("IMG_0001.jpg", photo(t)))
	u.Until(`document.querySelector("img.avatar")?.naturalWidth`)
	u.Saved()
	u.Reload()

	portrait := u.exported().Portrait
	img, err := jpeg.Decode(bytes.NewReader(portrait.JPEG()))
	if err != nil {
		t.Fatal(err)
	}
	if red, _, blue, _ := img.At(190, 20).RGBA(); img.Bounds().Size() != image.Pt(384, 512) || red < blue {
		t.Errorf("the portrait is %v, with red %d and blue %d at the top", img.Bounds().Size(), red, blue)
	}
	u.Tap("menu", "print", "download")
	_, pdf := u.Download()
	list, err := exec.Command("pdfimages", "-list", u.file("sheet.pdf", pdf)).Output()
	if err != nil || !strings.Contains(strings.Join(strings.Fields(string(list)), " "), "384 512") {
		t.Errorf("the PDF's pictures: %s %v", list, err)
	}
	u.hush()
	u.Tap("home")
	u.Until(`document.querySelector(".hero img")?.naturalWidth`)
}

// link gives the open character's link, and leaves its dialog open.
func (u *user) link() string {
	u.t.Helper()
	u.Tap("menu", "share", "link")
	return u.Value("address")
}

func TestALinkAndItsQRCodeCarryAHeroWithNoServer(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.Tap("new", "archetype:voleur", "play", "roll:escalade", "throw", "close")
	hero := u.exported()
	local := u.link()
	u.Shows("loopback", "un autre appareil ne peut pas l'ouvrir")
	u.Shows("", "Le portrait et le journal n'y sont pas")
	u.Tap("export")
	u.Download()
	u.hush()

	u.Tap("close", "close", "home", "menu")
	u.Type("site", "aube.example/jeu")
	u.Tap("done")
	u.hush()
	u.Tap("close")
	u.enter(hero.Name)
	public := u.link()
	if !strings.HasPrefix(public, "https://aube.example/jeu/#/link/") || u.Has("loopback") {
		t.Errorf("with a public address, the link is %.60s", public)
	}
	u.look("link")
	// The code is read off the 360 px screen itself, at a phone's usual density.
	u.Zoom(u.device, 3)
	screen, err := png.Decode(bytes.NewReader(u.Screenshot()))
	if err != nil {
		t.Fatal(err)
	}
	if text, err := qr.Decode(screen); err != nil || text != public {
		t.Errorf("the QR code reads %.60s (%v)", text, err)
	}

	friend := sit(t, u.server, drive.Phone)
	friend.Open(u.server.URL)
	friend.Offline()
	u.server.unplug()
	friend.Open(local)
	friend.Wait("undo")
	friend.hush()
	same(t, "the character from the link", friend.exported(), hero.Light())
	if address := drive.Eval[string](friend.Tab, "location.href"); strings.Contains(address, schema.LinkMark) {
		t.Error("the link stays in the address, and would open again on a reload")
	}
	for _, asked := range u.server.asked {
		if strings.Contains(asked, "link") {
			t.Errorf("the server saw %.60s", asked)
		}
	}
}

func TestALinkCanBePastedOrScanned(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	pasted, scanned := example(t), example(t)
	pasted.Name, scanned.Name = "Collé", "Scanné"
	// This Chromium has no camera and no barcode reader: both are stood in for.
	u.Before(`window.BarcodeDetector = class { async detect(video) { return video.readyState ? [{ rawValue: ` + drive.Quote(schema.Link("https://aube.example/", scanned)) + ` }] : []; } };
		navigator.mediaDevices.getUserMedia = async () => {
			const canvas = document.createElement("canvas");
			setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 20);
			return window.camera = canvas.captureStream();
		};`)
	u.Open(u.server.URL)
	u.Tap("import")
	link := schema.Link("https://aube.example/", pasted)
	u.Type("paste", link[:len(link)-40])
	u.Tap("done")
	u.Shows("unreadable", "Ce lien est coupé")
	u.Tap("close", "import")
	u.Type("paste", "Voici mon héros : "+link+" à samedi !")
	u.look("import")
	u.Tap("done")
	u.Until(`document.title.startsWith("Collé")`)

	u.hush()
	u.Tap("home", "import", "scan")
	u.Until(`document.title.startsWith("Scanné") && !camera.active`)
}

// hand drops or pastes files on the page.
func (u *user) hand(event string, files map[string][]byte) {
	u.t.Helper()
	script := "const data = new DataTransfer();"
	for name, content := range files {
		script += `data.items.add(new File([Uint8Array.from(atob("` + base64.StdEncoding.EncodeToString(content) + `"), (c) => c.charCodeAt(0))], ` + drive.Quote(name) + `));`
	}
	made := map[string]string{"drop": `new DragEvent("drop", {dataTransfer: data, bubbles: true})`, "paste": `new ClipboardEvent("paste", {clipboardData: data, bubbles: true})`}[event]
	u.Run(script + "document.body.dispatchEvent(" + made + ")")
}

func TestSeveralFilesComeInAtOnceAndABadOneChangesNothing(t *testing.T) {
	u := arrive(t, drive.Phone)
	named := func(name string) []byte {
		doc := example(t)
		doc.Name = name
		return schema.Write(doc)
	}
	u.ursule()
	u.Tap("menu", "print", "download")
	_, pdf := u.Download()
	u.hush()
	u.Tap("home")
	before := u.records()
	u.hand("drop", map[string][]byte{"coupé.json": named("Coupé")[:300], "futur.json": []byte(`{"format": 2, "game": "aube"}`), "ursule.pdf": pdf})
	u.Shows("", "Le fichier est coupé")
	u.Shows("", "Mettez Aube à jour")
	u.Shows("", "1 personnage était déjà là")
	u.look("import-report")
	u.Tap("close")
	if u.Saved(); u.records() != before {
		t.Error("a failed import changed the library")
	}

	u.hand("drop", map[string][]byte{"a.txt": named("Alcée"), "b.json": append([]byte("\ufeff"), named("Bias")...)})
	u.Shows("toast", "2 personnages importés")
	u.hand("paste", map[string][]byte{"c.json": named("Chloé"), "d.json": named("Dioné")})
	u.Wait("hero:Dioné")
	u.hush()
	u.Tap("import")
	u.Upload("pick", u.file("e.json", named("Écho")), u.file("f.json", named("Phébé")))
	u.Until(`document.querySelectorAll(".hero").length === 7`)

	elsewhere := sit(t, u.server, drive.Phone)
	elsewhere.Open(u.server.URL)
	elsewhere.hand("drop", map[string][]byte{"ursule.pdf": pdf})
	elsewhere.Wait("undo")
	elsewhere.hush()
	same(t, "the character from the PDF", elsewhere.exported().Character, example(t).Character)
}

func TestACharacterAlreadyHereIsComparedNeverOverwritten(t *testing.T) {
	u := arrive(t, drive.Phone)
	u.ursule()
	old := u.exported()
	u.Tap("tab:state", "wound:body", "done")
	u.hush()
	offer := func(choice string) {
		u.hand("drop", map[string][]byte{"ursule.json": schema.Write(old)})
		u.Shows("differences", "Corps 7/7/8/8")
		u.look("compare")
		u.Tap(choice)
	}
	offer("mine")
	u.Shows("conditions", "Blessé")
	offer("both")
	u.Shows("conditions", "Blessé")
	offer("replace")
	u.Shows("conditions", "En pleine forme")
	u.Tap("undo")
	u.Shows("conditions", "Blessé")
	u.Tap("home")
	u.Wait("hero:Ursule (importé)")
}

func TestUnknownIdsAndFieldsSurviveTheApp(t *testing.T) {
	u := arrive(t, drive.Phone)
	text := strings.NewReplacer(`"name": "Ursule",`, `"name": "Ursule", "mood": {"x": [1, 2]},`, `{ "id": "chance" }`, `{ "id": "don-perdu", "from": "oracle" }`).
		Replace(string(testdata(t, "examples/ursule.aube.json")))
	u.hand("drop", map[string][]byte{"u.json": []byte(text)})
	u.Wait("undo")
	u.hush()
	u.Tap("step:traits")
	u.Shows("", "ne connaissent pas « don-perdu »")
	u.Tap("step:pps", "more:nager")
	u.Saved()
	u.Reload()
	got := string(schema.Marshal(u.exported()))
	for _, want := range []string{`"mood":{"x":[1,2]}`, `{"id":"don-perdu","from":"oracle"}`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s was lost", want)
		}
	}
}

func TestCopyAsTextAndTheShareSheet(t *testing.T) {
	u := sit(t, serve(t), drive.Phone)
	u.Before(`navigator.clipboard.writeText = async (text) => { window.copied = text; }; navigator.share = async (what) => { window.shared = what; };`)
	u.Open(u.server.URL)
	u.ursule()
	u.Tap("menu", "share")
	u.look("share")
	u.Tap("text")
	u.Shows("toast", "copié")
	copied := drive.Eval[string](u.Tab, "copied")
	for _, want := range []string{"Ursule", "Dextérité 10 (16)", "Assaut 4 (Glaive 8)", "Inimitié avec une race (Centaure)", "Endurance 960/960"} {
		if !strings.Contains(copied, want) {
			t.Errorf("%q is not in:\n%s", want, copied)
		}
	}
	u.hush()
	u.Tap("send")
	u.Until("window.shared")
	same(t, "the shared file", read(t, []byte(drive.Eval[string](u.Tab, "shared.files[0].text()"))).Characters[0].Character, example(t).Character)
}

func TestAPlayersTextStaysTextUnderAStrictPolicy(t *testing.T) {
	u := arrive(t, drive.Wide)
	const markup = `../<img src=x onerror="window.ran=1">{0}`
	doc := example(t)
	doc.ID, doc.Name, doc.Campaign, doc.Notes = "a/b #?"+markup, markup, markup, markup
	doc.Aube().Creation.Steps[8].Speciality = markup
	doc.Aube().Gear.Held[0].Name = markup
	u.take(doc)
	u.Reload()
	for _, tab := range []string{"rolls", "gear", "hero"} {
		u.Tap("tab:" + tab)
		u.Shows("", markup)
	}
	u.Tap("menu", "share", "export")
	if name, _ := u.Download(); name != "img-src-x-onerror-window-ran-1-0.aube.json" {
		t.Errorf("the file is named %q", name)
	}
	u.Tap("close", "home")
	if drive.Eval[bool](u.Tab, `!!(window.ran || document.querySelector("img"))`) {
		t.Error("a player's text became markup")
	}

	// Even if markup did get in, the policy would stop it.
	u.expectErrors = true
	u.Run(`window.refused = []; addEventListener("securitypolicyviolation", (e) => refused.push(e.effectiveDirective));
		document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.ran=1"><p style="color:red"></p><iframe src="./"></iframe>');`)
	u.Until(`["script-src-attr", "style-src-attr", "frame-src"].every((d) => refused.includes(d)) && !window.ran`)
}
