package main

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"aube/app/lang"
	"aube/schema"
)

// read opens any of our files: a character, a party's PDF, a backup or house rules.
func (c *call) read(path string) (schema.Backup, error) {
	var found schema.Backup
	data, err := readBounded(path)
	if err == nil {
		found, err = schema.Read(data)
	}
	if err != nil {
		return found, c.about(path, c.cause(err))
	}
	return found, nil
}

func readBounded(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > schema.MaxFileBytes {
		return nil, &schema.Error{Cause: schema.TooLarge, Limit: schema.MaxFileBytes}
	}
	// A pipe has no size to ask for: schema.Read refuses the one byte too many.
	return io.ReadAll(io.LimitReader(f, schema.MaxFileBytes+1))
}

// characters reads a file that must hold at least one character.
func (c *call) characters(path string) ([]schema.Document, error) {
	found, err := c.read(path)
	if err == nil && len(found.Characters) == 0 {
		err = c.about(path, c.lang.T("Ce fichier ne contient aucun personnage.", "This file holds no character."))
	}
	return found.Characters, err
}

// character reads a file that must hold exactly one character.
func (c *call) character(path string) (schema.Document, error) {
	docs, err := c.characters(path)
	if err != nil {
		return schema.Document{}, err
	}
	if len(docs) > 1 {
		return schema.Document{}, c.about(path, c.lang.T("Ce fichier contient {0} personnages, et cette commande en attend un seul.",
			"This file holds {0} characters, and this command takes only one.", lang.N(len(docs))))
	}
	return docs[0], nil
}

// hero reads a file that must hold exactly one character, of L'Aube des Héros.
func (c *call) hero(path string) (schema.Document, error) {
	doc, err := c.character(path)
	if err == nil && doc.Game != schema.Aube {
		err = c.about(path, c.lang.T("« {0} » ne vaut que pour L'Aube des Héros, et ce personnage est de {1}.", "“{0}” is only for L'Aube des Héros, and this character is of {1}.",
			c.command.name, c.lang.Name(schema.GameName(doc.Game))))
	}
	return doc, err
}

// about makes an error that names its file.
func (c *call) about(path, sentence string) error {
	return errors.New(oneLine(c.lang.T("{0} : {1}", "{0}: {1}", path, sentence)))
}

// cause says why a file could not be read or written, without repeating its name.
func (c *call) cause(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return c.lang.T("fichier ou dossier introuvable", "no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return c.lang.T("accès refusé", "permission denied")
	case errors.Is(err, syscall.EISDIR):
		return c.lang.T("c'est un dossier", "this is a folder")
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return c.lang.Error(err)
}

// write replaces a file in one step, so that it is never seen half-written.
func (c *call) write(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return c.about(path, c.lang.T("écriture impossible ({0}).", "cannot write ({0}).", c.cause(err)))
	}
	return nil
}

func replace(path string, data []byte) error {
	old, err := os.Stat(path)
	mode := fs.FileMode(0o666)
	if err == nil {
		// A device or a pipe, such as /dev/null, is written to and never replaced.
		if !old.Mode().IsRegular() {
			return os.WriteFile(path, data, mode)
		}
		if mode = old.Mode().Perm(); mode&0o222 == 0 {
			return fs.ErrPermission
		}
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".aube-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old != nil {
		// Some file systems have no modes; the file is worth writing all the same.
		_ = draft.Chmod(mode)
	}
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// sameFile reports whether two paths lead to one file, whatever their spelling or links.
func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
